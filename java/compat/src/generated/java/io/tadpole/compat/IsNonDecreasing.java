// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes whether the elements ascend in c order, at rank 0. */
public class IsNonDecreasing extends DynamicCustomOp {
  /** Gives a new array. */
  public IsNonDecreasing(INDArray x) {
    super("is_non_decreasing", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public IsNonDecreasing(INDArray x, @Nullable INDArray z) {
    super("is_non_decreasing", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
