// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the sum of {@code inputs}, which have one shape. */
public class MergeAddOp extends DynamicCustomOp {
  /** Gives a new array. */
  public MergeAddOp(INDArray... inputs) {
    super("mergeadd", inputs, null);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public MergeAddOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("mergeadd", inputs, outputs);
  }
}
