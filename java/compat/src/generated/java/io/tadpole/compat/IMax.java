// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * Computes the LONG index of the first largest value along {@code dimensions}. NaN wins only at
 * index 0.
 *
 * @deprecated ND4J dropped it; use {@code Nd4j.base().argmax}
 */
@Deprecated
public class IMax extends BaseReduceOp {
  /** Gives a new array. */
  public IMax(INDArray x, int... dimensions) {
    super(x, null, false, dimensions, (in, keep, axes) -> Nd4j.base().argmax(in, axes));
  }
}
