// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMWeights;

/**
 * Computes one step of an LSTM, with the results of {@code Nd4j.rnn().lstmCell}. The three
 * peepholes' weights count only if {@code peepholes} is set.
 */
public class LSTMBlockCell extends DynamicCustomOp {
  /** Gives a new array. */
  public LSTMBlockCell(
      INDArray x, INDArray c, INDArray h, LSTMWeights all, LSTMConfiguration config) {
    super("lstmBlockCell", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(c);
    addInputArgument(h);
    addInputArgument(all.getIWeights());
    addInputArgument(Formulas.orOne(all.getIInputPeepholeWeights(), x));
    addInputArgument(Formulas.orOne(all.getIForgetPeepholeWeights(), x));
    addInputArgument(Formulas.orOne(all.getIOutputPeepholeWeights(), x));
    addInputArgument(all.getIBias());
    addIArgument(config.isPeepHole() ? 1 : 0);
    addTArgument(config.getForgetBias());
    addTArgument(config.getClippingCellValue());
  }
}
