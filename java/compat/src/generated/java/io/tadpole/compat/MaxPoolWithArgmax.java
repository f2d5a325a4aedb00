// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling2DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the largest element of each window, and its LONG position in its image. */
public class MaxPoolWithArgmax extends DynamicCustomOp {
  /** Gives a new array. */
  public MaxPoolWithArgmax(INDArray x, Pooling2DConfig config) {
    super("max_pool_with_argmax", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public MaxPoolWithArgmax(
      INDArray x, @Nullable INDArray z, @Nullable INDArray z2, Pooling2DConfig config) {
    super("max_pool_with_argmax", new INDArray[0], present(z, z2));
    addInputArgument(x);
    addIArgument(config.toArguments());
  }
}
