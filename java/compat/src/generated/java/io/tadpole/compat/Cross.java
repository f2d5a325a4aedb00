// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the cross products of the vectors of three elements along the last axis. */
public class Cross extends DynamicCustomOp {
  /** Gives a new array. */
  public Cross(INDArray x, INDArray y) {
    super("cross", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public Cross(INDArray x, INDArray y, @Nullable INDArray z) {
    super("cross", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
