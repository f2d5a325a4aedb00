// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} is NaN, for each element. */
public class IsNaN extends TransformOp {
  /** Gives a new array. */
  public IsNaN(INDArray x) {
    super(x, null, null,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public IsNaN(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Nd4j.math().isNaN(x);
  }
}
