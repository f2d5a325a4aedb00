// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the slices of {@code data} combined by their {@code ids}, which must ascend. The last id
 * sets the number of results.
 */
public class SegmentSum extends DynamicCustomOp {
  /** Gives a new array. */
  public SegmentSum(INDArray data, INDArray ids) {
    super("segment_sum", new INDArray[0], null);
    addInputArgument(data);
    addInputArgument(ids);
  }
}
