package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Recurrent;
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

/** The recurrent layers of a graph. See {@link SameDiff#rnn()}. */
public final class SDRNN {
  private final SameDiff graph;

  SDRNN(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns new variables of those of an LSTM's output sequence, last output and last cell state
   * that the settings ask for, in that order. The states before the first step are {@code [batch,
   * units]}, or null for zeros. {@code lengths} has each sequence's length, or is null; past it the
   * output is 0.
   */
  public SDVariable[] lstmLayer(
      SDVariable x,
      @Nullable SDVariable cLast,
      @Nullable SDVariable yLast,
      @Nullable SDVariable lengths,
      LSTMLayerWeights weights,
      LSTMLayerConfig config) {
    return lstmLayer((String[]) null, x, cLast, yLast, lengths, weights, config);
  }

  /** The same, with a name for each result. */
  public SDVariable[] lstmLayer(
      String @Nullable [] names,
      SDVariable x,
      @Nullable SDVariable cLast,
      @Nullable SDVariable yLast,
      @Nullable SDVariable lengths,
      LSTMLayerWeights weights,
      LSTMLayerConfig config) {
    SDVariable input =
        Recurrent.weights("lstmLayer", required("lstmLayer", weights).getWeights(), "weights");
    SDVariable recurrent =
        Recurrent.weights("lstmLayer", required("lstmLayer", weights).getRWeights(), "rWeights");
    SDVariable bias = weights.getBias();
    SDVariable peepholes = weights.getPeepholeWeights();
    return graph.applyAll(
        names,
        new Node(
            "lstmLayer",
            Recurrent.lstmLayer(config, Operands.given(bias, peepholes, yLast, cLast, lengths))),
        Operands.present(3, x, input, recurrent, bias, peepholes, yLast, cLast, lengths));
  }

  /** Returns new variables of an LSTM's results, from states of zeros and for whole sequences. */
  public SDVariable[] lstmLayer(SDVariable x, LSTMLayerWeights weights, LSTMLayerConfig config) {
    return lstmLayer((String[]) null, x, weights, config);
  }

  /** The same, with a name for each result. */
  public SDVariable[] lstmLayer(
      String @Nullable [] names, SDVariable x, LSTMLayerWeights weights, LSTMLayerConfig config) {
    return lstmLayer(names, x, null, null, null, weights, config);
  }

  /**
   * Returns a new variable of the outputs of a GRU with one bias. {@code x} is {@code [time, batch,
   * features]}. The weights are {@code [features, 3 * units]} and {@code [units, 3 * units]}, for
   * the reset gate, the update gate and the candidate.
   */
  public SDVariable gru(
      SDVariable x, SDVariable hLast, SDVariable weights, SDVariable recurrent, SDVariable bias) {
    return gru((String) null, x, hLast, weights, recurrent, bias);
  }

  /** The same, with a name for the result. */
  public SDVariable gru(
      @Nullable String name,
      SDVariable x,
      SDVariable hLast,
      SDVariable weights,
      SDVariable recurrent,
      SDVariable bias) {
    return graph.apply(name, new Node("gru", Recurrent.gru()), x, weights, recurrent, bias, hLast);
  }

  /**
   * Returns new variables of the output sequence and the last output of PyTorch's GRU. The weights
   * are the transposes of PyTorch's, {@code [features, 3 * units]} and {@code [units, 3 * units]}.
   * {@code hLast} and {@code lengths} are as in {@code lstmLayer}.
   */
  public SDVariable[] gruLayer(
      SDVariable x,
      @Nullable SDVariable hLast,
      @Nullable SDVariable lengths,
      SDVariable weights,
      SDVariable recurrent,
      @Nullable SDVariable bias,
      @Nullable SDVariable recurrentBias,
      LSTMDataFormat format,
      LSTMDirectionMode direction) {
    return gruLayer(
        (String[]) null,
        x,
        hLast,
        lengths,
        weights,
        recurrent,
        bias,
        recurrentBias,
        format,
        direction);
  }

  /** The same, with a name for each result. */
  public SDVariable[] gruLayer(
      String @Nullable [] names,
      SDVariable x,
      @Nullable SDVariable hLast,
      @Nullable SDVariable lengths,
      SDVariable weights,
      SDVariable recurrent,
      @Nullable SDVariable bias,
      @Nullable SDVariable recurrentBias,
      LSTMDataFormat format,
      LSTMDirectionMode direction) {
    int given = Operands.given(bias, recurrentBias, hLast, lengths);
    return graph.applyAll(
        names,
        new Node("gruLayer", new Operation.GruLayer(format, direction, true, given)),
        Operands.present(3, x, weights, recurrent, bias, recurrentBias, hLast, lengths));
  }

  /**
   * Returns new variables of the reset gate, the update gate, the candidate and the output of one
   * step of a GRU. Unlike in the layers, the reset gate multiplies the last output before the
   * product.
   */
  public SDVariable[] gruCell(SDVariable x, SDVariable hLast, GRUWeights weights) {
    return gruCell((String[]) null, x, hLast, weights);
  }

  /** The same, with a name for each result. */
  public SDVariable[] gruCell(
      String @Nullable [] names, SDVariable x, SDVariable hLast, GRUWeights weights) {
    return graph.applyAll(
        names,
        new Node("gruCell", new Operation.GruCell()),
        x,
        hLast,
        Recurrent.weights("gruCell", required("gruCell", weights).getRuWeight(), "ruWeight"),
        Recurrent.weights("gruCell", required("gruCell", weights).getCWeight(), "cWeight"),
        Recurrent.weights("gruCell", required("gruCell", weights).getRuBias(), "ruBias"),
        Recurrent.weights("gruCell", required("gruCell", weights).getCBias(), "cBias"));
  }

  /**
   * Returns new variables of the input gate, the cell state, the forget and output gates, the
   * candidate, the cell state's tanh and the output of one step of an LSTM.
   */
  public SDVariable[] lstmCell(
      SDVariable x,
      SDVariable cLast,
      SDVariable yLast,
      LSTMWeights weights,
      LSTMConfiguration config) {
    return lstmCell((String[]) null, x, cLast, yLast, weights, config);
  }

  /** The same, with a name for each result. */
  public SDVariable[] lstmCell(
      String @Nullable [] names,
      SDVariable x,
      SDVariable cLast,
      SDVariable yLast,
      LSTMWeights weights,
      LSTMConfiguration config) {
    List<SDVariable> operands = new ArrayList<>(Arrays.asList(x, cLast, yLast));
    operands.add(
        Recurrent.weights("lstmCell", required("lstmCell", weights).getWeights(), "weights"));
    operands.add(Recurrent.weights("lstmCell", required("lstmCell", weights).getBias(), "bias"));
    if (required("lstmCell", config).isPeepHole()) {
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getInputPeepholeWeights(),
              "inputPeepholeWeights"));
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getForgetPeepholeWeights(),
              "forgetPeepholeWeights"));
      operands.add(
          Recurrent.weights(
              "lstmCell",
              required("lstmCell", weights).getOutputPeepholeWeights(),
              "outputPeepholeWeights"));
    }
    return graph.applyAll(
        names,
        new Node("lstmCell", Recurrent.lstmCell(config)),
        operands.toArray(new SDVariable[0]));
  }
}
