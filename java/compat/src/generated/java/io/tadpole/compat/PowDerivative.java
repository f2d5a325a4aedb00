// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.pow(x, exponent - 1).muli(exponent)}. */
public class PowDerivative extends ScalarOp {
  /** Overwrites {@code x}. */
  public PowDerivative(INDArray x, double exponent) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, exponent));
  }

  /** Writes to {@code z}. */
  public PowDerivative(INDArray x, @Nullable INDArray z, double exponent) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, exponent));
  }

  private static INDArray of(INDArray x, double exponent) {
    return Transforms.pow(x, exponent - 1).muli(exponent);
  }
}
