// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the slices of {@code data} combined by their {@code ids}, which must ascend. The last id
 * sets the number of results.
 */
public class SegmentMean extends DynamicCustomOp {
  /** Gives a new array. */
  public SegmentMean(INDArray data, INDArray ids) {
    super("segment_mean", new INDArray[0], null);
    addInputArgument(data);
    addInputArgument(ids);
  }
}
