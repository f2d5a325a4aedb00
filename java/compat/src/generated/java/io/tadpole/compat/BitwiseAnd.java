// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the bits that are set in both integers, for each element. */
public class BitwiseAnd extends DynamicCustomOp {
  /** Gives a new array. */
  public BitwiseAnd(INDArray x, INDArray y) {
    super("bitwise_and", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public BitwiseAnd(INDArray x, INDArray y, @Nullable INDArray z) {
    super("bitwise_and", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
