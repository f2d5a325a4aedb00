// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the slices of {@code data} combined by their {@code ids}, into {@code count} results.
 */
public class UnsortedSegmentProd extends DynamicCustomOp {
  /** Gives a new array. */
  public UnsortedSegmentProd(INDArray data, INDArray ids, int count) {
    super("unsorted_segment_prod", new INDArray[0], null);
    addInputArgument(data);
    addInputArgument(ids);
    addIArgument(count);
  }

  /** Gives a new array. {@code count} is {@code 0}. */
  public UnsortedSegmentProd(INDArray data, INDArray ids, INDArray size) {
    super("unsorted_segment_prod", new INDArray[0], null);
    addInputArgument(data);
    addInputArgument(ids);
    addInputArgument(size);
  }
}
