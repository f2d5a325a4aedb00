// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x.eps(value)}. */
public class ScalarEps extends ScalarOp {
  /** Gives a new array. */
  public ScalarEps(INDArray x, Number value) {
    super(x, null,
        (itsX, itsCopy) -> of(itsX, value));
  }

  /** Writes to {@code z}. */
  public ScalarEps(INDArray x, @Nullable INDArray z, Number value) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, Number value) {
    return x.eps(value);
  }
}
