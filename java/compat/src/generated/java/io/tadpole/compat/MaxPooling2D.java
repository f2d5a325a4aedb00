// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling2DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the largest value in each window over images. */
public class MaxPooling2D extends DynamicCustomOp {
  /** Gives a new array. */
  public MaxPooling2D(INDArray x, Pooling2DConfig config) {
    super("maxpool2d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public MaxPooling2D(INDArray x, @Nullable INDArray z, Pooling2DConfig config) {
    super("maxpool2d", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(config.toArguments());
  }
}
