// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} where it is from {@code low} to {@code high}, and elsewhere {@code floor(x *
 * (high - low)) + low}. For the range from 0 to 1, that is 0.
 */
public class SetRange extends ScalarOp {
  /** Overwrites {@code x}. {@code low} is {@code 0}. {@code high} is {@code 1}. */
  public SetRange(INDArray x) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, 0, 1));
  }

  /** Overwrites {@code x}. */
  public SetRange(INDArray x, double low, double high) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, low, high));
  }

  /** Writes to {@code z}. */
  public SetRange(INDArray x, @Nullable INDArray z, double low, double high) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, low, high));
  }

  private static INDArray of(INDArray x, double low, double high) {
    return Formulas.inRange(x, low, high);
  }
}
