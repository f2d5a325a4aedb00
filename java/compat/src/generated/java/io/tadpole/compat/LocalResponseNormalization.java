// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.LocalResponseNormalizationConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x / (bias + alpha * sum)^beta}, with the sum of the squares up to {@code depth}
 * places away along the last axis.
 */
public class LocalResponseNormalization extends DynamicCustomOp {
  /** Gives a new array. */
  public LocalResponseNormalization(INDArray x, LocalResponseNormalizationConfig config) {
    super("lrn", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.getDepth());
    addTArgument(config.getBias());
    addTArgument(config.getAlpha());
    addTArgument(config.getBeta());
  }

  /** Writes to {@code z}. */
  public LocalResponseNormalization(
      INDArray x, @Nullable INDArray z, LocalResponseNormalizationConfig config) {
    super("lrn", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(config.getDepth());
    addTArgument(config.getBias());
    addTArgument(config.getAlpha());
    addTArgument(config.getBeta());
  }
}
