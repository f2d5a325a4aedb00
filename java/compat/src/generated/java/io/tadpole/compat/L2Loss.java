// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes half the sum of the squares. */
public class L2Loss extends DynamicCustomOp {
  /** Gives a new array. */
  public L2Loss(INDArray x) {
    super("l2_loss", new INDArray[0], null);
    addInputArgument(x);
  }
}
