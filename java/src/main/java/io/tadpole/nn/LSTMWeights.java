package io.tadpole.nn;

import io.tadpole.INDArray;
import io.tadpole.autodiff.SDVariable;
import org.jspecify.annotations.Nullable;

/**
 * The weights of one step of an LSTM, for the input, candidate, forget and output gates in that
 * order. A graph reads the variables, and {@code Nd4j.rnn()} the arrays. Neither is copied.
 */
public final class LSTMWeights {
  private @Nullable SDVariable weights;
  private @Nullable INDArray iWeights;
  private @Nullable SDVariable inputPeepholeWeights;
  private @Nullable INDArray iInputPeepholeWeights;
  private @Nullable SDVariable forgetPeepholeWeights;
  private @Nullable INDArray iForgetPeepholeWeights;
  private @Nullable SDVariable outputPeepholeWeights;
  private @Nullable INDArray iOutputPeepholeWeights;
  private @Nullable SDVariable bias;
  private @Nullable INDArray iBias;

  private LSTMWeights() {}

  /** Returns a new builder. */
  public static LSTMWeightsBuilder builder() {
    return new LSTMWeightsBuilder();
  }

  /** Returns the weights, {@code [features + units, 4 * units]}, for a graph. */
  public @Nullable SDVariable getWeights() {
    return weights;
  }

  /** Returns the weights, {@code [features + units, 4 * units]}, as an array. */
  public @Nullable INDArray getIWeights() {
    return iWeights;
  }

  /** Returns the cell state's weights for the input gate, for a graph. */
  public @Nullable SDVariable getInputPeepholeWeights() {
    return inputPeepholeWeights;
  }

  /** Returns the cell state's weights for the input gate, as an array. */
  public @Nullable INDArray getIInputPeepholeWeights() {
    return iInputPeepholeWeights;
  }

  /** Returns the cell state's weights for the forget gate, for a graph. */
  public @Nullable SDVariable getForgetPeepholeWeights() {
    return forgetPeepholeWeights;
  }

  /** Returns the cell state's weights for the forget gate, as an array. */
  public @Nullable INDArray getIForgetPeepholeWeights() {
    return iForgetPeepholeWeights;
  }

  /** Returns the cell state's weights for the output gate, for a graph. */
  public @Nullable SDVariable getOutputPeepholeWeights() {
    return outputPeepholeWeights;
  }

  /** Returns the cell state's weights for the output gate, as an array. */
  public @Nullable INDArray getIOutputPeepholeWeights() {
    return iOutputPeepholeWeights;
  }

  /** Returns the bias, {@code [4 * units]}, for a graph. */
  public @Nullable SDVariable getBias() {
    return bias;
  }

  /** Returns the bias, {@code [4 * units]}, as an array. */
  public @Nullable INDArray getIBias() {
    return iBias;
  }

  /** Makes {@link LSTMWeights} objects. */
  public static final class LSTMWeightsBuilder {
    private final LSTMWeights draft = new LSTMWeights();

    private LSTMWeightsBuilder() {}

    /**
     * Sets the weights, {@code [features + units, 4 * units]}, for a graph, and returns this
     * builder.
     */
    public LSTMWeightsBuilder weights(@Nullable SDVariable value) {
      draft.weights = value;
      return this;
    }

    /**
     * Sets the weights, {@code [features + units, 4 * units]}, as an array, and returns this
     * builder.
     */
    public LSTMWeightsBuilder iWeights(@Nullable INDArray value) {
      draft.iWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the input gate, for a graph, and returns this builder. */
    public LSTMWeightsBuilder inputPeepholeWeights(@Nullable SDVariable value) {
      draft.inputPeepholeWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the input gate, as an array, and returns this builder. */
    public LSTMWeightsBuilder iInputPeepholeWeights(@Nullable INDArray value) {
      draft.iInputPeepholeWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the forget gate, for a graph, and returns this builder. */
    public LSTMWeightsBuilder forgetPeepholeWeights(@Nullable SDVariable value) {
      draft.forgetPeepholeWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the forget gate, as an array, and returns this builder. */
    public LSTMWeightsBuilder iForgetPeepholeWeights(@Nullable INDArray value) {
      draft.iForgetPeepholeWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the output gate, for a graph, and returns this builder. */
    public LSTMWeightsBuilder outputPeepholeWeights(@Nullable SDVariable value) {
      draft.outputPeepholeWeights = value;
      return this;
    }

    /** Sets the cell state's weights for the output gate, as an array, and returns this builder. */
    public LSTMWeightsBuilder iOutputPeepholeWeights(@Nullable INDArray value) {
      draft.iOutputPeepholeWeights = value;
      return this;
    }

    /** Sets the bias, {@code [4 * units]}, for a graph, and returns this builder. */
    public LSTMWeightsBuilder bias(@Nullable SDVariable value) {
      draft.bias = value;
      return this;
    }

    /** Sets the bias, {@code [4 * units]}, as an array, and returns this builder. */
    public LSTMWeightsBuilder iBias(@Nullable INDArray value) {
      draft.iBias = value;
      return this;
    }

    /** Returns a new object with these settings. */
    public LSTMWeights build() {
      LSTMWeights built = new LSTMWeights();
      built.weights = draft.weights;
      built.iWeights = draft.iWeights;
      built.inputPeepholeWeights = draft.inputPeepholeWeights;
      built.iInputPeepholeWeights = draft.iInputPeepholeWeights;
      built.forgetPeepholeWeights = draft.forgetPeepholeWeights;
      built.iForgetPeepholeWeights = draft.iForgetPeepholeWeights;
      built.outputPeepholeWeights = draft.outputPeepholeWeights;
      built.iOutputPeepholeWeights = draft.iOutputPeepholeWeights;
      built.bias = draft.bias;
      built.iBias = draft.iBias;
      return built;
    }
  }
}
