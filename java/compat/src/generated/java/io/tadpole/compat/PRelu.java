// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x < 0 ? x * alpha : x}. {@code alpha} has an element for each of one example's,
 * but only one along {@code sharedAxes}.
 */
public class PRelu extends DynamicCustomOp {
  /** Gives a new array. */
  public PRelu(INDArray x, INDArray alpha, int... sharedAxes) {
    super("prelu", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(alpha);
    addIArgument(sharedAxes);
  }

  /** Writes to {@code z}. */
  public PRelu(INDArray x, @Nullable INDArray z, INDArray alpha, int... sharedAxes) {
    super("prelu", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(alpha);
    addIArgument(sharedAxes);
  }
}
