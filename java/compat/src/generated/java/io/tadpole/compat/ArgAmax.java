// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the LONG index of the first largest absolute value along {@code dimensions}. NaN wins
 * only at index 0.
 */
public class ArgAmax extends DynamicCustomOp {
  /** Gives a new array. {@code keepDims} is {@code false}. */
  public ArgAmax(INDArray... inputs) {
    super("argamax", inputs, null);
  }

  /** Gives a new array. {@code keepDims} is {@code false}. */
  public ArgAmax(INDArray[] inputs, int... dimensions) {
    super("argamax", inputs, null);
    addIArgument(dimensions);
  }

  /** Writes to the {@code outputs}, if they are given. {@code keepDims} is {@code false}. */
  public ArgAmax(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("argamax", inputs, outputs);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public ArgAmax(
      INDArray[] inputs, INDArray @Nullable [] outputs, boolean keepDims, int... dimensions) {
    super("argamax", inputs, outputs);
    addIArgument(dimensions);
    addBArgument(keepDims);
  }
}
