// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the largest of {@code inputs}, which have one shape. */
public class MergeMax extends DynamicCustomOp {
  /** Gives a new array. */
  public MergeMax(INDArray... inputs) {
    super("mergemax", inputs, null);
  }
}
