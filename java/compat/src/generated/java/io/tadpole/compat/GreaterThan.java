// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} is above {@code y}, for each element. */
public class GreaterThan extends DynamicCustomOp {
  /** Gives a new array. */
  public GreaterThan(INDArray x, INDArray y) {
    super("greater", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public GreaterThan(INDArray x, INDArray y, @Nullable INDArray z) {
    super("greater", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public GreaterThan(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("greater", inputs, outputs);
  }
}
