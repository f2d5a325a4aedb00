// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code log(sum(exp(x)))} along {@code dimensions}, or along all if none is given. It
 * does not overflow.
 */
public class LogSumExp extends DynamicCustomOp {
  /** Gives a new array. {@code keep} is {@code 0}. */
  public LogSumExp(INDArray x, int... dimensions) {
    super("reduce_logsumexp", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
  }

  /** Gives a new array. */
  public LogSumExp(INDArray x, boolean keepDims, int... dimensions) {
    super("reduce_logsumexp", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
    addTArgument(keepDims ? 1 : 0);
  }

  /** Writes to {@code z}. */
  public LogSumExp(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super("reduce_logsumexp", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
    addTArgument(keepDims ? 1 : 0);
  }
}
