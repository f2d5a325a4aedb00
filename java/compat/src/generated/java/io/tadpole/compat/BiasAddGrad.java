// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes {@code gradient} taken back through {@code biasadd}: itself for {@code x}, and its sum
 * over the other axes for {@code bias}.
 */
public class BiasAddGrad extends DynamicCustomOp {
  /** Gives a new array. */
  public BiasAddGrad(INDArray x, INDArray bias, INDArray gradient, boolean channelsFirst) {
    super("biasadd_bp", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(bias);
    addInputArgument(gradient);
    addBArgument(channelsFirst);
  }
}
