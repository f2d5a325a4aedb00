// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling2DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the mean of each window over images. */
public class AvgPooling2D extends DynamicCustomOp {
  /** Gives a new array. */
  public AvgPooling2D(INDArray x, Pooling2DConfig config) {
    super("avgpool2d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public AvgPooling2D(INDArray x, @Nullable INDArray z, Pooling2DConfig config) {
    super("avgpool2d", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(config.toArguments());
  }
}
