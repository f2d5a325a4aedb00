// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code y} where {@code x} meets {@code condition}, and {@code x} elsewhere. */
public class CompareAndReplace extends TransformOp {
  /** Gives a new array. */
  public CompareAndReplace(INDArray x, INDArray y, Condition condition) {
    super(x, y, null,
        (itsX, itsCopy) -> of(itsX, y, condition));
  }

  /** Writes to {@code z}. */
  public CompareAndReplace(INDArray x, INDArray y, @Nullable INDArray z, Condition condition) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y, condition));
  }

  private static INDArray of(INDArray x, INDArray y, Condition condition) {
    return Nd4j.base().replaceWhere(x, y, condition);
  }
}
