// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the hyperbolic sine, for each element. */
public class Sinh extends TransformOp {
  /** Overwrites {@code x}. */
  public Sinh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sinh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sinh(in, copy));
  }
}
