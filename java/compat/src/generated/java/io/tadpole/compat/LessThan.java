// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} is below {@code y}, for each element. */
public class LessThan extends DynamicCustomOp {
  /** Gives a new array. */
  public LessThan(INDArray x, INDArray y) {
    super("less", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public LessThan(INDArray x, INDArray y, @Nullable INDArray z) {
    super("less", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public LessThan(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("less", inputs, outputs);
  }
}
