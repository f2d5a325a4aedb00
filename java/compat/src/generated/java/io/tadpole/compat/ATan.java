// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse tangent, for each element. */
public class ATan extends TransformOp {
  /** Overwrites {@code x}. */
  public ATan(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ATan(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.atan(in, copy));
  }
}
