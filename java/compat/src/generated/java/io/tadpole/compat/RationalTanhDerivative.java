// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the slope of the rational approximation of the hyperbolic tangent, at each element. */
public class RationalTanhDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public RationalTanhDerivative(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public RationalTanhDerivative(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Nd4j.exec(new DynamicCustomOp("rationaltanh_bp", new INDArray[] {x, Formulas.one(x)}, null))[0];
  }
}
