// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code y / x}, for each element. */
public class RDivOp extends DynamicCustomOp {
  /** Gives a new array. */
  public RDivOp(INDArray x, INDArray y) {
    super("reversedivide", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public RDivOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("reversedivide", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public RDivOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("reversedivide", inputs, outputs);
  }
}
