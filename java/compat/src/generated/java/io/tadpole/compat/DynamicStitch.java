// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the slices of the second half of {@code operands}, each at the index that the first half
 * gives it. The last for an index stays.
 */
public class DynamicStitch extends DynamicCustomOp {
  /** Gives a new array. */
  public DynamicStitch(INDArray[] indices, INDArray... parts) {
    super("dynamic_stitch", new INDArray[0], null);
    addInputArgument(joined(indices, parts));
  }
}
