// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x / y}, and 0 where {@code y} is 0. */
public class DivideNoNan extends DynamicCustomOp {
  /** Gives a new array. */
  public DivideNoNan(INDArray x, INDArray y) {
    super("divide_no_nan", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public DivideNoNan(INDArray x, INDArray y, @Nullable INDArray z) {
    super("divide_no_nan", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
