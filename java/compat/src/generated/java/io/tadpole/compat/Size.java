// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the LONG number of elements. */
public class Size extends DynamicCustomOp {
  /** Gives a new array. */
  public Size(INDArray x) {
    super("size", new INDArray[0], null);
    addInputArgument(x);
  }
}
