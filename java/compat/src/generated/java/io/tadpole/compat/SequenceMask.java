// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Computes ones for the first {@code lengths} positions of a new last axis of size {@code longest},
 * or as long as the longest.
 */
public class SequenceMask extends DynamicCustomOp {
  /** Gives a new array. {@code longest} is {@code -1}. */
  public SequenceMask(INDArray lengths, DataType dataType) {
    super("sequence_mask", new INDArray[0], null);
    addInputArgument(lengths);
    addDArgument(dataType);
  }

  /** Gives a new array. */
  public SequenceMask(INDArray lengths, int longest, DataType dataType) {
    super("sequence_mask", new INDArray[0], null);
    addInputArgument(lengths);
    addIArgument(longest);
    addDArgument(dataType);
  }

  /** Gives a new array. {@code longest} is {@code -1}. */
  public SequenceMask(INDArray lengths, INDArray size, DataType dataType) {
    super("sequence_mask", new INDArray[0], null);
    addInputArgument(lengths);
    addDArgument(dataType);
    addInputArgument(size);
  }
}
