// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the derivative of the logarithm of the gamma function. */
public class Digamma extends DynamicCustomOp {
  /** Gives a new array. */
  public Digamma(INDArray x) {
    super("digamma", new INDArray[0], null);
    addInputArgument(x);
  }
}
