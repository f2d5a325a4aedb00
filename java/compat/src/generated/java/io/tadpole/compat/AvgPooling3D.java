// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling3DConfig;

/** Computes the mean of each window over volumes. */
public class AvgPooling3D extends DynamicCustomOp {
  /** Gives a new array. */
  public AvgPooling3D(INDArray x, Pooling3DConfig config) {
    super("avgpool3dnew", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(config.toArguments());
  }
}
