// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the {@code k} largest elements along the last axis, descending, and their LONG
 * positions. They are in order whatever {@code sorted} is.
 */
public class TopK extends DynamicCustomOp {
  /** Gives a new array. */
  public TopK(INDArray x, double count, boolean sorted) {
    super("top_k", new INDArray[0], null);
    addInputArgument(x);
    addIArgument((int) count);
    addBArgument(sorted);
  }
}
