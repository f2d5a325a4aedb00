// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes q and R of each matrix. Q is square if {@code full} is set, and a tall matrix then has
 * no gradient.
 */
public class Qr extends DynamicCustomOp {
  /** Gives a new array. {@code full} is {@code false}. */
  public Qr(INDArray x) {
    super("qr", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Gives a new array. */
  public Qr(INDArray x, boolean full) {
    super("qr", new INDArray[0], null);
    addInputArgument(x);
    addBArgument(full);
  }
}
