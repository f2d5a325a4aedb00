// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the LONG index of the first smallest absolute value along {@code dimensions}. NaN wins
 * only at index 0.
 */
public class ArgAmin extends DynamicCustomOp {
  /** Gives a new array. {@code keepDims} is {@code false}. */
  public ArgAmin(INDArray... inputs) {
    super("argamin", inputs, null);
  }

  /** Gives a new array. {@code keepDims} is {@code false}. */
  public ArgAmin(INDArray[] inputs, int... dimensions) {
    super("argamin", inputs, null);
    addIArgument(dimensions);
  }

  /** Writes to the {@code outputs}, if they are given. {@code keepDims} is {@code false}. */
  public ArgAmin(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("argamin", inputs, outputs);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public ArgAmin(
      INDArray[] inputs, INDArray @Nullable [] outputs, boolean keepDims, int... dimensions) {
    super("argamin", inputs, outputs);
    addIArgument(dimensions);
    addBArgument(keepDims);
  }
}
