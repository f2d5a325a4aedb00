// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the absolute value, for each element. */
public class Abs extends TransformOp {
  /** Overwrites {@code x}. */
  public Abs(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Abs(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.abs(in, copy));
  }
}
