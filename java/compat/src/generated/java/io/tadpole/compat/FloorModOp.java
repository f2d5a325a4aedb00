// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the remainder of {@code x / y} with the sign of {@code y}, for each element. */
public class FloorModOp extends DynamicCustomOp {
  /** Gives a new array. */
  public FloorModOp(INDArray x, INDArray y) {
    super("floormod", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public FloorModOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("floormod", inputs, outputs);
  }
}
