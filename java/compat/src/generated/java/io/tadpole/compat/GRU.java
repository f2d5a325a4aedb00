// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.rnn().gru(x, h, weights, recurrent, bias)}. */
public class GRU extends DynamicCustomOp {
  /** Gives a new array. */
  public GRU(INDArray x, INDArray h, INDArray weights, INDArray recurrent, INDArray bias) {
    super("gru", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(h);
    addInputArgument(weights);
    addInputArgument(recurrent);
    addInputArgument(bias);
  }
}
