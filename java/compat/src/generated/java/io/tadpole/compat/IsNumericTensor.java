// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether the type is any but BOOL, at rank 0. */
public class IsNumericTensor extends DynamicCustomOp {
  /** Gives a new array. */
  public IsNumericTensor(INDArray x) {
    super("is_numeric_tensor", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public IsNumericTensor(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("is_numeric_tensor", inputs, outputs);
  }
}
