package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** The number of elements that meet a condition, along some axes or all. */
public class MatchCondition extends BaseReduceOp {
  /** Gives a new LONG array without the reduced axes. */
  public MatchCondition(INDArray x, Condition condition, int... dimensions) {
    this(x, condition, false, dimensions);
  }

  /**
   * Gives a new LONG array, in which the reduced axes stay with size 1 if {@code keepDims} is set.
   */
  public MatchCondition(INDArray x, Condition condition, boolean keepDims, int... dimensions) {
    super(
        x,
        null,
        keepDims,
        dimensions,
        (in, keep, axes) -> Nd4j.math().countNonZero(in.cond(condition), keep, axes));
  }
}
