package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * The position of the largest absolute value along some axes, or all if none is given.
 *
 * @deprecated ND4J dropped it; use {@code Nd4j.math().iamax}
 */
@Deprecated
public class IAMax extends BaseReduceOp {
  /** Gives a new LONG array. */
  public IAMax(INDArray x, int... dimensions) {
    super(x, null, false, dimensions, (in, keep, axes) -> Nd4j.math().iamax(in, axes));
  }
}
