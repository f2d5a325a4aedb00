package io.tadpole.nn;

import io.tadpole.INDArray;
import io.tadpole.autodiff.SDVariable;
import org.jspecify.annotations.Nullable;

/**
 * The weights of one step of a GRU. A graph reads the variables, and {@code Nd4j.rnn()} the arrays.
 * Neither is copied.
 */
public final class GRUWeights {
  private @Nullable SDVariable ruWeight;
  private @Nullable INDArray iRuWeights;
  private @Nullable SDVariable cWeight;
  private @Nullable INDArray iCWeight;
  private @Nullable SDVariable ruBias;
  private @Nullable INDArray iRUBias;
  private @Nullable SDVariable cBias;
  private @Nullable INDArray iCBias;

  private GRUWeights() {}

  /** Returns a new builder. */
  public static GRUWeightsBuilder builder() {
    return new GRUWeightsBuilder();
  }

  /**
   * Returns the weights of the reset and update gates, {@code [features + units, 2 * units]}, for a
   * graph.
   */
  public @Nullable SDVariable getRuWeight() {
    return ruWeight;
  }

  /**
   * Returns the weights of the reset and update gates, {@code [features + units, 2 * units]}, as an
   * array.
   */
  public @Nullable INDArray getIRuWeights() {
    return iRuWeights;
  }

  /** Returns the candidate's weights, {@code [features + units, units]}, for a graph. */
  public @Nullable SDVariable getCWeight() {
    return cWeight;
  }

  /** Returns the candidate's weights, {@code [features + units, units]}, as an array. */
  public @Nullable INDArray getICWeight() {
    return iCWeight;
  }

  /** Returns the bias of the reset and update gates, {@code [2 * units]}, for a graph. */
  public @Nullable SDVariable getRuBias() {
    return ruBias;
  }

  /** Returns the bias of the reset and update gates, {@code [2 * units]}, as an array. */
  public @Nullable INDArray getIRUBias() {
    return iRUBias;
  }

  /** Returns the candidate's bias, {@code [units]}, for a graph. */
  public @Nullable SDVariable getCBias() {
    return cBias;
  }

  /** Returns the candidate's bias, {@code [units]}, as an array. */
  public @Nullable INDArray getICBias() {
    return iCBias;
  }

  /** Makes {@link GRUWeights} objects. */
  public static final class GRUWeightsBuilder {
    private final GRUWeights draft = new GRUWeights();

    private GRUWeightsBuilder() {}

    /**
     * Sets the weights of the reset and update gates, {@code [features + units, 2 * units]}, for a
     * graph, and returns this builder.
     */
    public GRUWeightsBuilder ruWeight(@Nullable SDVariable value) {
      draft.ruWeight = value;
      return this;
    }

    /**
     * Sets the weights of the reset and update gates, {@code [features + units, 2 * units]}, as an
     * array, and returns this builder.
     */
    public GRUWeightsBuilder iRuWeights(@Nullable INDArray value) {
      draft.iRuWeights = value;
      return this;
    }

    /**
     * Sets the candidate's weights, {@code [features + units, units]}, for a graph, and returns
     * this builder.
     */
    public GRUWeightsBuilder cWeight(@Nullable SDVariable value) {
      draft.cWeight = value;
      return this;
    }

    /**
     * Sets the candidate's weights, {@code [features + units, units]}, as an array, and returns
     * this builder.
     */
    public GRUWeightsBuilder iCWeight(@Nullable INDArray value) {
      draft.iCWeight = value;
      return this;
    }

    /**
     * Sets the bias of the reset and update gates, {@code [2 * units]}, for a graph, and returns
     * this builder.
     */
    public GRUWeightsBuilder ruBias(@Nullable SDVariable value) {
      draft.ruBias = value;
      return this;
    }

    /**
     * Sets the bias of the reset and update gates, {@code [2 * units]}, as an array, and returns
     * this builder.
     */
    public GRUWeightsBuilder iRUBias(@Nullable INDArray value) {
      draft.iRUBias = value;
      return this;
    }

    /** Sets the candidate's bias, {@code [units]}, for a graph, and returns this builder. */
    public GRUWeightsBuilder cBias(@Nullable SDVariable value) {
      draft.cBias = value;
      return this;
    }

    /** Sets the candidate's bias, {@code [units]}, as an array, and returns this builder. */
    public GRUWeightsBuilder iCBias(@Nullable INDArray value) {
      draft.iCBias = value;
      return this;
    }

    /** Returns a new object with these settings. */
    public GRUWeights build() {
      GRUWeights built = new GRUWeights();
      built.ruWeight = draft.ruWeight;
      built.iRuWeights = draft.iRuWeights;
      built.cWeight = draft.cWeight;
      built.iCWeight = draft.iCWeight;
      built.ruBias = draft.ruBias;
      built.iRUBias = draft.iRUBias;
      built.cBias = draft.cBias;
      built.iCBias = draft.iCBias;
      return built;
    }
  }
}
