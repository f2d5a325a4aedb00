// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Computes the number of the first of {@code inputs}, which have one shape, that is the largest at
 * each place.
 */
public class MergeMaxIndex extends DynamicCustomOp {
  /** Gives a new array. {@code dataType} is {@code DataType.INT}. */
  public MergeMaxIndex(INDArray... inputs) {
    super("mergemaxindex", inputs, null);
  }

  /** Gives a new array. */
  public MergeMaxIndex(INDArray[] inputs, DataType dataType) {
    super("mergemaxindex", inputs, null);
    addIArgument(dataType.toInt());
  }
}
