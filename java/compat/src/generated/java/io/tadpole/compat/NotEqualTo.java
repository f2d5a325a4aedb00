// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether {@code x} differs from {@code y}, for each element. */
public class NotEqualTo extends DynamicCustomOp {
  /** Gives a new array. */
  public NotEqualTo(INDArray x, INDArray y) {
    super("not_equals", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public NotEqualTo(INDArray x, INDArray y, @Nullable INDArray z) {
    super("not_equals", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public NotEqualTo(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("not_equals", inputs, outputs);
  }
}
