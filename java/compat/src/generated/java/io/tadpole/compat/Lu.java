// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes l and U of each matrix, packed into one, and the INT numbers of the rows in the order
 * that they were taken.
 */
public class Lu extends DynamicCustomOp {
  /** Gives a new array. */
  public Lu(INDArray x) {
    super("lu", new INDArray[0], null);
    addInputArgument(x);
  }
}
