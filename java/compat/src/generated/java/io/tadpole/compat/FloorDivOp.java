// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the floor of the exact {@code x / y}, for each element. */
public class FloorDivOp extends DynamicCustomOp {
  /** Gives a new array. */
  public FloorDivOp(INDArray x, INDArray y) {
    super("floordiv", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public FloorDivOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("floordiv", inputs, outputs);
  }
}
