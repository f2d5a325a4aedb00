// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.Derivatives;
import org.jspecify.annotations.Nullable;

/** Computes the slope of {@code swish} at each element. */
public class SwishDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public SwishDerivative(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public SwishDerivative(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Derivatives.swish(x, Formulas.one(x));
  }
}
