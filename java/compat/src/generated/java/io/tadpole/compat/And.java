// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes whether neither {@code x} nor {@code y} is zero, for each element. */
public class And extends TransformOp {
  /** Overwrites {@code x}. */
  public And(INDArray x, INDArray y) {
    super(x, y, x,
        (itsX, itsCopy) -> of(itsX, y));
  }

  /** Writes to {@code z}. */
  public And(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Nd4j.math().and(x, y);
  }
}
