package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Recurrent;
import io.tadpole.internal.call.Results;
import io.tadpole.nn.GRUWeights;
import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.nn.LSTMWeights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recurrent layers. See {@link Nd4j#rnn()}. */
public final class NDRNN {
  /** Makes one. They are all alike. */
  public NDRNN() {}

  /**
   * Returns new arrays of those of an LSTM's output sequence, last output and last cell state that
   * the settings ask for, in that order. The states before the first step are {@code [batch,
   * units]}, or null for zeros. {@code lengths} has each sequence's length, or is null; past it the
   * output is 0.
   */
  public INDArray[] lstmLayer(
      INDArray x,
      @Nullable INDArray cLast,
      @Nullable INDArray yLast,
      @Nullable INDArray lengths,
      LSTMLayerWeights weights,
      LSTMLayerConfig config) {
    INDArray input =
        Recurrent.weights("lstmLayer", required("lstmLayer", weights).getIWeights(), "iWeights");
    INDArray recurrent =
        Recurrent.weights("lstmLayer", required("lstmLayer", weights).getIrWeights(), "irWeights");
    INDArray bias = weights.getIBias();
    INDArray peepholes = weights.getIPeepholeWeights();
    return Results.all(
        "lstmLayer",
        Recurrent.lstmLayer(config, Operands.given(bias, peepholes, yLast, cLast, lengths)),
        Arrays.asList(
            Operands.present(3, x, input, recurrent, bias, peepholes, yLast, cLast, lengths)),
        0);
  }

  /** Returns new arrays of an LSTM's results, from states of zeros and for whole sequences. */
  public INDArray[] lstmLayer(INDArray x, LSTMLayerWeights weights, LSTMLayerConfig config) {
    return lstmLayer(x, null, null, null, weights, config);
  }

  /**
   * Returns a new array of the outputs of a GRU with one bias. {@code x} is {@code [time, batch,
   * features]}. The weights are {@code [features, 3 * units]} and {@code [units, 3 * units]}, for
   * the reset gate, the update gate and the candidate.
   */
  public INDArray gru(
      INDArray x, INDArray hLast, INDArray weights, INDArray recurrent, INDArray bias) {
    return Results.one(
        "gru", Recurrent.gru(), Arrays.asList(x, weights, recurrent, bias, hLast), 0);
  }

  /**
   * Returns new arrays of the output sequence and the last output of PyTorch's GRU. The weights are
   * the transposes of PyTorch's, {@code [features, 3 * units]} and {@code [units, 3 * units]}.
   * {@code hLast} and {@code lengths} are as in {@code lstmLayer}.
   */
  public INDArray[] gruLayer(
      INDArray x,
      @Nullable INDArray hLast,
      @Nullable INDArray lengths,
      INDArray weights,
      INDArray recurrent,
      @Nullable INDArray bias,
      @Nullable INDArray recurrentBias,
      LSTMDataFormat format,
      LSTMDirectionMode direction) {
    int given = Operands.given(bias, recurrentBias, hLast, lengths);
    return Results.all(
        "gruLayer",
        new Operation.GruLayer(format, direction, true, given),
        Arrays.asList(
            Operands.present(3, x, weights, recurrent, bias, recurrentBias, hLast, lengths)),
        0);
  }

  /**
   * Returns new arrays of the reset gate, the update gate, the candidate and the output of one step
   * of a GRU. Unlike in the layers, the reset gate multiplies the last output before the product.
   */
  public INDArray[] gruCell(INDArray x, INDArray hLast, GRUWeights weights) {
    return Results.all(
        "gruCell",
        new Operation.GruCell(),
        Arrays.asList(
            x,
            hLast,
            Recurrent.weights(
                "gruCell", required("gruCell", weights).getIRuWeights(), "iRuWeights"),
            Recurrent.weights("gruCell", required("gruCell", weights).getICWeight(), "iCWeight"),
            Recurrent.weights("gruCell", required("gruCell", weights).getIRUBias(), "iRUBias"),
            Recurrent.weights("gruCell", required("gruCell", weights).getICBias(), "iCBias")),
        0);
  }

  /**
   * Returns new arrays of the input gate, the cell state, the forget and output gates, the
   * candidate, the cell state's tanh and the output of one step of an LSTM.
   */
  public INDArray[] lstmCell(
      INDArray x, INDArray cLast, INDArray yLast, LSTMWeights weights, LSTMConfiguration config) {
    List<INDArray> operands = new ArrayList<>(Arrays.asList(x, cLast, yLast));
    operands.add(
        Recurrent.weights("lstmCell", required("lstmCell", weights).getIWeights(), "iWeights"));
    operands.add(Recurrent.weights("lstmCell", required("lstmCell", weights).getIBias(), "iBias"));
    if (required("lstmCell", config).isPeepHole()) {
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getIInputPeepholeWeights(),
              "iInputPeepholeWeights"));
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getIForgetPeepholeWeights(),
              "iForgetPeepholeWeights"));
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getIOutputPeepholeWeights(),
              "iOutputPeepholeWeights"));
    }
    return Results.all("lstmCell", Recurrent.lstmCell(config), operands, 0);
  }
}
