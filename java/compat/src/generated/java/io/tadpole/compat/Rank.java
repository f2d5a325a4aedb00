// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the INT number of axes. */
public class Rank extends DynamicCustomOp {
  /** Gives a new array. */
  public Rank(INDArray x) {
    super("rank", new INDArray[0], null);
    addInputArgument(x);
  }
}
