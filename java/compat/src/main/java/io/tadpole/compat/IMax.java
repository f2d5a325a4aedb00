package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * The position of the maximum along some axes, or all if none is given.
 *
 * @deprecated ND4J dropped it; use {@code Nd4j.argMax}
 */
@Deprecated
public class IMax extends BaseReduceOp {
  /** Gives a new LONG array. */
  public IMax(INDArray x, int... dimensions) {
    super(x, null, false, dimensions, (in, keep, axes) -> in.argMax(axes));
  }
}
