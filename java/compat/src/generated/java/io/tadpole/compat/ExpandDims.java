// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the elements with a new axis of size 1, which is at {@code axis} of the result. */
public class ExpandDims extends DynamicCustomOp {
  /** Gives a new array. */
  public ExpandDims(INDArray x, int axis) {
    super("expand_dims", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(axis);
  }

  /** Writes to the {@code outputs}, if they are given. {@code axis} is {@code 0}. */
  public ExpandDims(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("expand_dims", inputs, outputs);
  }
}
