// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the sine, for each element. */
public class Sin extends TransformOp {
  /** Overwrites {@code x}. */
  public Sin(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sin(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sin(in, copy));
  }
}
