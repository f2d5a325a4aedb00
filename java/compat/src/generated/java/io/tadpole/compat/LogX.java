// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.log(x, base)}. */
public class LogX extends ScalarOp {
  /** Overwrites {@code x}. */
  public LogX(INDArray x, double base) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, base));
  }

  /** Writes to {@code z}. */
  public LogX(INDArray x, @Nullable INDArray z, double base) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, base));
  }

  private static INDArray of(INDArray x, double base) {
    return Transforms.log(x, base);
  }
}
