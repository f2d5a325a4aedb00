// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code y - x}, for each element. */
public class RSubOp extends DynamicCustomOp {
  /** Gives a new array. */
  public RSubOp(INDArray x, INDArray y) {
    super("reversesubtract", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public RSubOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("reversesubtract", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public RSubOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("reversesubtract", inputs, outputs);
  }
}
