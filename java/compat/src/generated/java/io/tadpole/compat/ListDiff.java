// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the elements of the vector {@code x} that are not in {@code y}, in their order, and
 * their LONG positions.
 */
public class ListDiff extends DynamicCustomOp {
  /** Gives a new array. */
  public ListDiff(INDArray x, INDArray y) {
    super("listdiff", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }
}
