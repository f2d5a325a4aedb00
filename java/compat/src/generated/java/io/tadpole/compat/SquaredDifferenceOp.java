// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the square of {@code x - y}, for each element. */
public class SquaredDifferenceOp extends DynamicCustomOp {
  /** Gives a new array. */
  public SquaredDifferenceOp(INDArray x, INDArray y) {
    super("squaredsubtract", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public SquaredDifferenceOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("squaredsubtract", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
