// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse hyperbolic tangent, for each element. */
public class ATanh extends TransformOp {
  /** Overwrites {@code x}. */
  public ATanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ATanh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.atanh(in, copy));
  }
}
