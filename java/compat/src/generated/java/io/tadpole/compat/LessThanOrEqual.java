// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} is at most {@code y}, for each element. */
public class LessThanOrEqual extends DynamicCustomOp {
  /** Gives a new array. */
  public LessThanOrEqual(INDArray x, INDArray y) {
    super("less_equal", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public LessThanOrEqual(INDArray x, INDArray y, @Nullable INDArray z) {
    super("less_equal", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public LessThanOrEqual(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("less_equal", inputs, outputs);
  }
}
