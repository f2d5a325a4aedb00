package io.tadpole.nn;

import io.tadpole.INDArray;
import io.tadpole.autodiff.SDVariable;
import org.jspecify.annotations.Nullable;

/**
 * The weights of an LSTM layer, for the input, forget, candidate and output gates in that order.
 * They are the transposes of PyTorch's. The bias and the peepholes may be left out. A graph reads
 * the variables, and {@code Nd4j.rnn()} the arrays. Neither is copied.
 */
public final class LSTMLayerWeights {
  private @Nullable SDVariable weights;
  private @Nullable INDArray iWeights;
  private @Nullable SDVariable rWeights;
  private @Nullable INDArray irWeights;
  private @Nullable SDVariable bias;
  private @Nullable INDArray iBias;
  private @Nullable SDVariable peepholeWeights;
  private @Nullable INDArray iPeepholeWeights;

  private LSTMLayerWeights() {}

  /** Returns a new builder. */
  public static LSTMLayerWeightsBuilder builder() {
    return new LSTMLayerWeightsBuilder();
  }

  /** Returns the input's weights, {@code [features, 4 * units]}, for a graph. */
  public @Nullable SDVariable getWeights() {
    return weights;
  }

  /** Returns the input's weights, {@code [features, 4 * units]}, as an array. */
  public @Nullable INDArray getIWeights() {
    return iWeights;
  }

  /** Returns the recurrent weights, {@code [units, 4 * units]}, for a graph. */
  public @Nullable SDVariable getRWeights() {
    return rWeights;
  }

  /** Returns the recurrent weights, {@code [units, 4 * units]}, as an array. */
  public @Nullable INDArray getIrWeights() {
    return irWeights;
  }

  /** Returns the bias, {@code [4 * units]}, for a graph. */
  public @Nullable SDVariable getBias() {
    return bias;
  }

  /** Returns the bias, {@code [4 * units]}, as an array. */
  public @Nullable INDArray getIBias() {
    return iBias;
  }

  /**
   * Returns the cell state's weights for the input, forget and output gates, {@code [3 * units]},
   * for a graph.
   */
  public @Nullable SDVariable getPeepholeWeights() {
    return peepholeWeights;
  }

  /**
   * Returns the cell state's weights for the input, forget and output gates, {@code [3 * units]},
   * as an array.
   */
  public @Nullable INDArray getIPeepholeWeights() {
    return iPeepholeWeights;
  }

  /** Makes {@link LSTMLayerWeights} objects. */
  public static final class LSTMLayerWeightsBuilder {
    private final LSTMLayerWeights draft = new LSTMLayerWeights();

    private LSTMLayerWeightsBuilder() {}

    /**
     * Sets the input's weights, {@code [features, 4 * units]}, for a graph, and returns this
     * builder.
     */
    public LSTMLayerWeightsBuilder weights(@Nullable SDVariable value) {
      draft.weights = value;
      return this;
    }

    /**
     * Sets the input's weights, {@code [features, 4 * units]}, as an array, and returns this
     * builder.
     */
    public LSTMLayerWeightsBuilder iWeights(@Nullable INDArray value) {
      draft.iWeights = value;
      return this;
    }

    /**
     * Sets the recurrent weights, {@code [units, 4 * units]}, for a graph, and returns this
     * builder.
     */
    public LSTMLayerWeightsBuilder rWeights(@Nullable SDVariable value) {
      draft.rWeights = value;
      return this;
    }

    /**
     * Sets the recurrent weights, {@code [units, 4 * units]}, as an array, and returns this
     * builder.
     */
    public LSTMLayerWeightsBuilder irWeights(@Nullable INDArray value) {
      draft.irWeights = value;
      return this;
    }

    /** Sets the bias, {@code [4 * units]}, for a graph, and returns this builder. */
    public LSTMLayerWeightsBuilder bias(@Nullable SDVariable value) {
      draft.bias = value;
      return this;
    }

    /** Sets the bias, {@code [4 * units]}, as an array, and returns this builder. */
    public LSTMLayerWeightsBuilder iBias(@Nullable INDArray value) {
      draft.iBias = value;
      return this;
    }

    /**
     * Sets the cell state's weights for the input, forget and output gates, {@code [3 * units]},
     * for a graph, and returns this builder.
     */
    public LSTMLayerWeightsBuilder peepholeWeights(@Nullable SDVariable value) {
      draft.peepholeWeights = value;
      return this;
    }

    /**
     * Sets the cell state's weights for the input, forget and output gates, {@code [3 * units]}, as
     * an array, and returns this builder.
     */
    public LSTMLayerWeightsBuilder iPeepholeWeights(@Nullable INDArray value) {
      draft.iPeepholeWeights = value;
      return this;
    }

    /** Returns a new object with these settings. */
    public LSTMLayerWeights build() {
      LSTMLayerWeights built = new LSTMLayerWeights();
      built.weights = draft.weights;
      built.iWeights = draft.iWeights;
      built.rWeights = draft.rWeights;
      built.irWeights = draft.irWeights;
      built.bias = draft.bias;
      built.iBias = draft.iBias;
      built.peepholeWeights = draft.peepholeWeights;
      built.iPeepholeWeights = draft.iPeepholeWeights;
      return built;
    }
  }
}
