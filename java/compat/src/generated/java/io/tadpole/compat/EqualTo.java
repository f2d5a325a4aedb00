// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} equals {@code y}, for each element. */
public class EqualTo extends DynamicCustomOp {
  /** Gives a new array. */
  public EqualTo(INDArray x, INDArray y) {
    super("equals", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public EqualTo(INDArray x, INDArray y, @Nullable INDArray z) {
    super("equals", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public EqualTo(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("equals", inputs, outputs);
  }
}
