// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.GRUWeights;

/** Computes the reset gate, the update gate, the candidate and the output of one step of a GRU. */
public class GRUCell extends DynamicCustomOp {
  /** Gives a new array. */
  public GRUCell(INDArray x, INDArray h, GRUWeights weights) {
    super("gruCell", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(h);
    addInputArgument(weights.getIRuWeights());
    addInputArgument(weights.getICWeight());
    addInputArgument(weights.getIRUBias());
    addInputArgument(weights.getICBias());
  }
}
