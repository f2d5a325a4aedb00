// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} scaled down where its length along {@code dimensions}, or along all, is above
 * {@code limit} for each of its elements.
 */
public class ClipByAvgNorm extends DynamicCustomOp {
  /** Gives a new array. */
  public ClipByAvgNorm(INDArray x, double limit, int... dimensions) {
    super("clipbyavgnorm", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
    addTArgument(limit);
  }

  /** Writes to {@code z}. */
  public ClipByAvgNorm(INDArray x, @Nullable INDArray z, double limit, int... dimensions) {
    super("clipbyavgnorm", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
    addTArgument(limit);
  }
}
