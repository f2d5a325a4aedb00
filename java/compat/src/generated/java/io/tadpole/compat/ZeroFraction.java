// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the share of the values that are zero along {@code dimensions}. */
public class ZeroFraction extends DynamicCustomOp {
  /** Gives a new array. */
  public ZeroFraction(INDArray x) {
    super("zero_fraction", new INDArray[0], null);
    addInputArgument(x);
  }
}
