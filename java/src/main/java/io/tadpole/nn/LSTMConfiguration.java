package io.tadpole.nn;

/** The settings of one step of an LSTM. */
public final class LSTMConfiguration {
  private boolean peepHole;
  private RnnDataFormat dataFormat = RnnDataFormat.TNS;
  private double forgetBias;
  private double clippingCellValue;

  private LSTMConfiguration() {}

  /** Returns a new builder. */
  public static LSTMConfigurationBuilder builder() {
    return new LSTMConfigurationBuilder();
  }

  /** Returns whether the gates see the cell state. */
  public boolean isPeepHole() {
    return peepHole;
  }

  /** Returns the axes of a sequence, which mean nothing to one step. */
  public RnnDataFormat getDataFormat() {
    return dataFormat;
  }

  /** Returns what is added to the forget gate's bias. */
  public double getForgetBias() {
    return forgetBias;
  }

  /** Returns the cell state's greatest size, or 0 for any. */
  public double getClippingCellValue() {
    return clippingCellValue;
  }

  /** Makes {@link LSTMConfiguration} objects. */
  public static final class LSTMConfigurationBuilder {
    private final LSTMConfiguration draft = new LSTMConfiguration();

    private LSTMConfigurationBuilder() {}

    /** Sets whether the gates see the cell state, and returns this builder. */
    public LSTMConfigurationBuilder peepHole(boolean value) {
      draft.peepHole = value;
      return this;
    }

    /** Sets the axes of a sequence, which mean nothing to one step, and returns this builder. */
    public LSTMConfigurationBuilder dataFormat(RnnDataFormat value) {
      draft.dataFormat = value;
      return this;
    }

    /** Sets what is added to the forget gate's bias, and returns this builder. */
    public LSTMConfigurationBuilder forgetBias(double value) {
      draft.forgetBias = value;
      return this;
    }

    /** Sets the cell state's greatest size, or 0 for any, and returns this builder. */
    public LSTMConfigurationBuilder clippingCellValue(double value) {
      draft.clippingCellValue = value;
      return this;
    }

    /** Returns a new object with these settings. */
    public LSTMConfiguration build() {
      LSTMConfiguration built = new LSTMConfiguration();
      built.peepHole = draft.peepHole;
      built.dataFormat = draft.dataFormat;
      built.forgetBias = draft.forgetBias;
      built.clippingCellValue = draft.clippingCellValue;
      return built;
    }
  }
}
