// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the logarithm of each matrix's determinant, which does not overflow. */
public class Logdet extends DynamicCustomOp {
  /** Gives a new array. */
  public Logdet(INDArray x) {
    super("logdet", new INDArray[0], null);
    addInputArgument(x);
  }
}
