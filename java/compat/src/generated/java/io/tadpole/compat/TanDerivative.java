// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.pow(Transforms.cos(x), -2)}. */
public class TanDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public TanDerivative(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public TanDerivative(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Transforms.pow(Transforms.cos(x), -2);
  }
}
