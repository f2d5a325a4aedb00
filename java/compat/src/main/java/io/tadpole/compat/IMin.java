package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * The position of the minimum along some axes, or all if none is given.
 *
 * @deprecated ND4J dropped it; use {@code Nd4j.argMin}
 */
@Deprecated
public class IMin extends BaseReduceOp {
  /** Gives a new LONG array. */
  public IMin(INDArray x, int... dimensions) {
    super(x, null, false, dimensions, (in, keep, axes) -> in.argMin(axes));
  }
}
