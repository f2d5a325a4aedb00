// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.numpy.Np;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code value} where {@code x} meets {@code condition} or is within {@code eps} of {@code
 * compare}, and {@code x} elsewhere. With a second array, its elements that meet the condition take
 * the place of those of {@code x}.
 */
public class CompareAndSet extends TransformOp {
  /** Overwrites {@code x}. {@code compare} is {@code 0}. {@code eps} is {@code 0}. */
  public CompareAndSet(INDArray x, double value, @Nullable Condition condition) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX, null, value, condition, 0, 0));
  }

  /** Writes to {@code z}. {@code compare} is {@code 0}. {@code eps} is {@code 0}. */
  public CompareAndSet(
      INDArray x, @Nullable INDArray z, double value, @Nullable Condition condition) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX, null, value, condition, 0, 0));
  }

  /**
   * Overwrites {@code x}. {@code value} is {@code 0}. {@code compare} is {@code 0}. {@code eps} is
   * {@code 0}.
   */
  public CompareAndSet(INDArray x, @Nullable INDArray y, @Nullable Condition condition) {
    super(x, y, x,
        (itsX, itsCopy) -> of(itsX, y, 0, condition, 0, 0));
  }

  /**
   * Writes to {@code z}. {@code value} is {@code 0}. {@code compare} is {@code 0}. {@code eps} is
   * {@code 0}.
   */
  public CompareAndSet(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, @Nullable Condition condition) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y, 0, condition, 0, 0));
  }

  /** Overwrites {@code x}. */
  public CompareAndSet(INDArray x, double compare, double value, double eps) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX, null, value, null, compare, eps));
  }

  /** Writes to {@code z}. */
  public CompareAndSet(INDArray x, @Nullable INDArray z, double compare, double value, double eps) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX, null, value, null, compare, eps));
  }

  private static INDArray of(
      INDArray x, INDArray y, double value, Condition condition, double compare, double eps) {
    return condition == null ? Formulas.replacedNear(x, compare, eps, value) : y == null ? Nd4j.base().replaceWhere(x, value, condition) : Np.where(y.cond(condition), y, x);
  }
}
