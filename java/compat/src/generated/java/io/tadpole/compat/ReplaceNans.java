// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Conditions;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.base().replaceWhere(x, value, Conditions.isNan())}. */
public class ReplaceNans extends ScalarOp {
  /** Overwrites {@code x}. */
  public ReplaceNans(INDArray x, double value) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, value));
  }

  /** Writes to {@code z}. */
  public ReplaceNans(INDArray x, @Nullable INDArray z, double value) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, double value) {
    return Nd4j.base().replaceWhere(x, value, Conditions.isNan());
  }
}
