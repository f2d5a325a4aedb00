// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the bits that are set in either integer, for each element. */
public class BitwiseOr extends DynamicCustomOp {
  /** Gives a new array. */
  public BitwiseOr(INDArray x, INDArray y) {
    super("bitwise_or", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public BitwiseOr(INDArray x, INDArray y, @Nullable INDArray z) {
    super("bitwise_or", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
