// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x.remainder(value)}. */
public class ScalarRemainder extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarRemainder(INDArray x, Number value) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, value));
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public ScalarRemainder(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, Number value) {
    return x.remainder(value);
  }
}
