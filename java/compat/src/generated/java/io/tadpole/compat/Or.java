// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} or {@code y} is not zero, for each element. */
public class Or extends TransformOp {
  /** Overwrites {@code x}. */
  public Or(INDArray x, INDArray y) {
    super(x, y, x,
        (itsX, itsCopy) -> of(itsX, y));
  }

  /** Writes to {@code z}. */
  public Or(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Nd4j.math().or(x, y);
  }
}
