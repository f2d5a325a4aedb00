// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the elements with the axes in reverse. */
public class Transpose extends DynamicCustomOp {
  /** Gives a new array. */
  public Transpose(INDArray x) {
    super("transpose", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Transpose(INDArray x, @Nullable INDArray z) {
    super("transpose", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
