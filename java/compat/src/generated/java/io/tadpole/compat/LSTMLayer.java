// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import org.jspecify.annotations.Nullable;

/**
 * Computes the results of {@code Nd4j.rnn().lstmLayer}. The five booleans that come first say which
 * further operands follow the two weights.
 */
public class LSTMLayer extends DynamicCustomOp {
  /** Gives a new array. */
  public LSTMLayer(
      INDArray x,
      @Nullable INDArray c,
      @Nullable INDArray h,
      @Nullable INDArray lengths,
      LSTMLayerWeights all,
      LSTMLayerConfig config) {
    super("lstmLayer", new INDArray[0], null);
    addInputArgument(present(x, all.getIWeights(), all.getIrWeights(), all.getIBias(), lengths, h, c, all.getIPeepholeWeights()));
    addIArgument(config.getLstmdataformat().ordinal());
    addIArgument(config.getDirectionMode().ordinal());
    addIArgument(config.getGateAct().ordinal());
    addIArgument(config.getCellAct().ordinal());
    addIArgument(config.getOutAct().ordinal());
    addTArgument(config.getCellClip());
    addBArgument(all.getIBias() != null);
    addBArgument(lengths != null);
    addBArgument(h != null);
    addBArgument(c != null);
    addBArgument(all.getIPeepholeWeights() != null);
    addBArgument(config.isRetFullSequence());
    addBArgument(config.isRetLastH());
    addBArgument(config.isRetLastC());
  }
}
