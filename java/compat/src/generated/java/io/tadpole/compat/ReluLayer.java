// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.nn().reluLayer(x, weights, bias)}. */
public class ReluLayer extends DynamicCustomOp {
  /** Gives a new array. */
  public ReluLayer(INDArray x, INDArray weights, INDArray bias) {
    super("relu_layer", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(weights);
    addInputArgument(bias);
  }
}
