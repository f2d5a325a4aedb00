// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the slices of {@code x} dealt out to {@code count} arrays. {@code partitions} has the
 * shape of the leading axes, and says where each goes.
 */
public class DynamicPartition extends DynamicCustomOp {
  /** Gives a new array. */
  public DynamicPartition(INDArray x, INDArray partitions, int count) {
    super("dynamic_partition", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(partitions);
    addIArgument(count);
  }
}
