// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling3DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the largest value in each window over volumes. */
public class MaxPooling3D extends DynamicCustomOp {
  /** Gives a new array. */
  public MaxPooling3D(INDArray x, Pooling3DConfig config) {
    super("maxpool3dnew", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public MaxPooling3D(INDArray x, @Nullable INDArray z, Pooling3DConfig config) {
    super("maxpool3dnew", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(config.toArguments());
  }
}
