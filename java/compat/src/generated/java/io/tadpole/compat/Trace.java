// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the sum of each matrix's diagonal. */
public class Trace extends DynamicCustomOp {
  /** Gives a new array. */
  public Trace(INDArray x) {
    super("trace", new INDArray[0], null);
    addInputArgument(x);
  }
}
