// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the square root, for each element. */
public class Sqrt extends TransformOp {
  /** Overwrites {@code x}. */
  public Sqrt(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sqrt(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sqrt(in, copy));
  }
}
