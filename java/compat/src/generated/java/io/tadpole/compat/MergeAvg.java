// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the mean of {@code inputs}, which have one shape. */
public class MergeAvg extends DynamicCustomOp {
  /** Gives a new array. */
  public MergeAvg(INDArray... inputs) {
    super("mergeavg", inputs, null);
  }
}
