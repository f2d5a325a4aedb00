package io.tadpole.internal.call;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import org.jspecify.annotations.Nullable;

/** The recurrent ops that ND4J's settings stand for. {@code given} tells the optional operands. */
public final class Recurrent {
  private Recurrent() {}

  /** Returns an LSTM layer. */
  public static Operation lstmLayer(LSTMLayerConfig config, int given) {
    return new Operation.LstmLayer(
        required("lstmLayer", config).getLstmdataformat(),
        config.getDirectionMode(),
        config.getGateAct(),
        config.getCellAct(),
        config.getOutAct(),
        config.getCellClip(),
        config.isRetFullSequence(),
        config.isRetLastH(),
        config.isRetLastC(),
        given);
  }

  /** Returns ND4J's GRU, whose optional operands are a bias and a first output. */
  public static Operation gru() {
    return new Operation.GruLayer(LSTMDataFormat.TNS, LSTMDirectionMode.FWD, false, 0b101);
  }

  /** Returns one step of an LSTM. */
  public static Operation lstmCell(LSTMConfiguration config) {
    return new Operation.LstmCell(
        required("lstmCell", config).getForgetBias(), config.getClippingCellValue());
  }

  /** Returns one of a class of weights, which has a variable and an array for each. */
  public static <T> T weights(String op, @Nullable T weights, String setter) {
    if (weights == null) {
      throw new IllegalArgumentException(
          op + ": some weights are missing. Set them with " + setter + ".");
    }
    return weights;
  }
}
