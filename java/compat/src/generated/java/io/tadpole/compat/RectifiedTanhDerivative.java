// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.Derivatives;
import org.jspecify.annotations.Nullable;

/** Computes the slope of {@code rectifiedTanh} at each element. */
public class RectifiedTanhDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public RectifiedTanhDerivative(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public RectifiedTanhDerivative(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Derivatives.rectifiedTanh(x, Formulas.one(x));
  }
}
