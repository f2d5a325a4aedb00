// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.nn().leakyReluDerivative(x, slope)}. */
public class LeakyReLUDerivative extends ScalarOp {
  /** Overwrites {@code x}. {@code slope} is {@code 0.01}. */
  public LeakyReLUDerivative(INDArray x) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, 0.01));
  }

  /** Writes to {@code z}. {@code slope} is {@code 0.01}. */
  public LeakyReLUDerivative(INDArray x, @Nullable INDArray z) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, 0.01));
  }

  /** Overwrites {@code x}. */
  public LeakyReLUDerivative(INDArray x, double slope) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, slope));
  }

  /** Writes to {@code z}. */
  public LeakyReLUDerivative(INDArray x, @Nullable INDArray z, double slope) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, slope));
  }

  private static INDArray of(INDArray x, double slope) {
    return Nd4j.nn().leakyReluDerivative(x, slope);
  }
}
