// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code inputs} joined along a new {@code axis}. */
public class StackOp extends DynamicCustomOp {
  /** Gives a new array. */
  public StackOp(INDArray[] inputs, int axis) {
    super("stack", inputs, null);
    addIArgument(axis);
  }

  /** Writes to {@code z}. */
  public StackOp(INDArray[] inputs, @Nullable INDArray z, int axis) {
    super("stack", inputs, present(z));
    addIArgument(axis);
  }
}
