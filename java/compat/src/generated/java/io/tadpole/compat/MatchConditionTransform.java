// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes whether each element meets {@code condition}, against its element of {@code y} if that
 * is given.
 */
public class MatchConditionTransform extends TransformOp {
  /** Gives a new array. */
  public MatchConditionTransform(INDArray x, Condition condition) {
    super(x, null, null,
        (itsX, itsCopy) -> of(itsX, null, condition));
  }

  /** Writes to {@code z}. */
  public MatchConditionTransform(INDArray x, @Nullable INDArray z, Condition condition) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX, null, condition));
  }

  /** Gives a new array. {@code eps} plays no part. */
  public MatchConditionTransform(INDArray x, double eps, Condition condition) {
    super(x, null, null,
        (itsX, itsCopy) -> of(itsX, null, condition));
  }

  /** Writes to {@code z}. {@code eps} plays no part. */
  public MatchConditionTransform(
      INDArray x, @Nullable INDArray z, double eps, Condition condition) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX, null, condition));
  }

  /** Writes to {@code z}. */
  public MatchConditionTransform(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, Condition condition) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y, condition));
  }

  private static INDArray of(INDArray x, INDArray y, Condition condition) {
    return y == null ? x.cond(condition) : x.match(y, condition);
  }
}
