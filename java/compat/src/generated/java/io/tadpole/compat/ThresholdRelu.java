// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x <= threshold ? 0 : x}, for each element. */
public class ThresholdRelu extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public ThresholdRelu(INDArray x, @Nullable INDArray z, double threshold) {
    super("thresholdedrelu", new INDArray[0], present(z));
    addInputArgument(x);
    addTArgument(threshold);
  }
}
