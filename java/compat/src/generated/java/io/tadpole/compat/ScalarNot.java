// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x.neq(value)}. */
public class ScalarNot extends ScalarOp {
  /** Writes to {@code z}. */
  public ScalarNot(INDArray x, @Nullable INDArray z, Number value) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, Number value) {
    return x.neq(value);
  }
}
