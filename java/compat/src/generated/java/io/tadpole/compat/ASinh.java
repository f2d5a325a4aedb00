// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse hyperbolic sine, for each element. */
public class ASinh extends TransformOp {
  /** Overwrites {@code x}. */
  public ASinh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ASinh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.asinh(in, copy));
  }
}
