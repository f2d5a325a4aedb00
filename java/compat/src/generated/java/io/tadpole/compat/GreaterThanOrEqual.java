// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} is at least {@code y}, for each element. */
public class GreaterThanOrEqual extends DynamicCustomOp {
  /** Gives a new array. */
  public GreaterThanOrEqual(INDArray x, INDArray y) {
    super("greater_equal", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public GreaterThanOrEqual(INDArray x, INDArray y, @Nullable INDArray z) {
    super("greater_equal", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public GreaterThanOrEqual(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("greater_equal", inputs, outputs);
  }
}
