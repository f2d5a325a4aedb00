// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the matrices of {@code x} with zeros below diagonal number {@code diagonal}. */
public class Triu extends DynamicCustomOp {
  /** Gives a new array. */
  public Triu(INDArray x, int diagonal) {
    super("triu", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(diagonal);
  }
}
