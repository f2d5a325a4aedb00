// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** Computes {@code Transforms.and(x, Nd4j.scalar(value.doubleValue() != 0))}. */
public class ScalarAnd extends ScalarOp {
  /** Gives a new array. */
  public ScalarAnd(INDArray x, Number value) {
    super(x, null,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, Number value) {
    return Transforms.and(x, Nd4j.scalar(value.doubleValue() != 0));
  }
}
