// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the running sums along {@code dimensions}, or through all elements. An {@code exclusive}
 * sum leaves out its own element, and {@code reverse} starts from the end.
 */
public class CumSum extends DynamicCustomOp {
  /** Gives a new array. */
  public CumSum(INDArray x, boolean exclusive, boolean reverse, int... dimensions) {
    super("cumsum", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(exclusive ? 1 : 0);
    addIArgument(reverse ? 1 : 0);
    addIArgument(dimensions);
  }

  /** Writes to {@code z}. */
  public CumSum(
      INDArray x, @Nullable INDArray z, boolean exclusive, boolean reverse, int... dimensions) {
    super("cumsum", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(exclusive ? 1 : 0);
    addIArgument(reverse ? 1 : 0);
    addIArgument(dimensions);
  }
}
