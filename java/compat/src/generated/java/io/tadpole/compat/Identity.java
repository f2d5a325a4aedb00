// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the same values. */
public class Identity extends DynamicCustomOp {
  /** Gives a new array. */
  public Identity(INDArray x) {
    super("identity", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Identity(INDArray x, @Nullable INDArray z) {
    super("identity", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
