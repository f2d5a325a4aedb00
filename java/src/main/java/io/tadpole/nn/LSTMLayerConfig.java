package io.tadpole.nn;

/**
 * The settings of an LSTM layer. By default it runs forwards over {@code [time, batch, features]},
 * with the usual functions, and gives the whole sequence alone.
 */
public final class LSTMLayerConfig {
  private LSTMDataFormat lstmdataformat = LSTMDataFormat.TNS;
  private LSTMDirectionMode directionMode = LSTMDirectionMode.FWD;
  private LSTMActivations gateAct = LSTMActivations.SIGMOID;
  private LSTMActivations cellAct = LSTMActivations.TANH;
  private LSTMActivations outAct = LSTMActivations.TANH;
  private boolean retFullSequence = true;
  private boolean retLastH;
  private boolean retLastC;
  private double cellClip;

  private LSTMLayerConfig() {}

  /** Returns a new builder. */
  public static LSTMLayerConfigBuilder builder() {
    return new LSTMLayerConfigBuilder();
  }

  /** Returns the axes of the input and the output. */
  public LSTMDataFormat getLstmdataformat() {
    return lstmdataformat;
  }

  /** Returns which way the layer runs. */
  public LSTMDirectionMode getDirectionMode() {
    return directionMode;
  }

  /** Returns the function of the input, forget and output gates. */
  public LSTMActivations getGateAct() {
    return gateAct;
  }

  /** Returns the function of the candidate. */
  public LSTMActivations getCellAct() {
    return cellAct;
  }

  /** Returns the function of the cell state that gives the output. */
  public LSTMActivations getOutAct() {
    return outAct;
  }

  /** Returns whether the output at every time is a result. */
  public boolean isRetFullSequence() {
    return retFullSequence;
  }

  /** Returns whether the last output is a result. */
  public boolean isRetLastH() {
    return retLastH;
  }

  /** Returns whether the last cell state is a result. */
  public boolean isRetLastC() {
    return retLastC;
  }

  /** Returns the cell state's greatest size, or 0 for any. */
  public double getCellClip() {
    return cellClip;
  }

  /** Makes {@link LSTMLayerConfig} objects. */
  public static final class LSTMLayerConfigBuilder {
    private final LSTMLayerConfig draft = new LSTMLayerConfig();

    private LSTMLayerConfigBuilder() {}

    /** Sets the axes of the input and the output, and returns this builder. */
    public LSTMLayerConfigBuilder lstmdataformat(LSTMDataFormat value) {
      draft.lstmdataformat = value;
      return this;
    }

    /** Sets which way the layer runs, and returns this builder. */
    public LSTMLayerConfigBuilder directionMode(LSTMDirectionMode value) {
      draft.directionMode = value;
      return this;
    }

    /** Sets the function of the input, forget and output gates, and returns this builder. */
    public LSTMLayerConfigBuilder gateAct(LSTMActivations value) {
      draft.gateAct = value;
      return this;
    }

    /** Sets the function of the candidate, and returns this builder. */
    public LSTMLayerConfigBuilder cellAct(LSTMActivations value) {
      draft.cellAct = value;
      return this;
    }

    /** Sets the function of the cell state that gives the output, and returns this builder. */
    public LSTMLayerConfigBuilder outAct(LSTMActivations value) {
      draft.outAct = value;
      return this;
    }

    /** Sets whether the output at every time is a result, and returns this builder. */
    public LSTMLayerConfigBuilder retFullSequence(boolean value) {
      draft.retFullSequence = value;
      return this;
    }

    /** Sets whether the last output is a result, and returns this builder. */
    public LSTMLayerConfigBuilder retLastH(boolean value) {
      draft.retLastH = value;
      return this;
    }

    /** Sets whether the last cell state is a result, and returns this builder. */
    public LSTMLayerConfigBuilder retLastC(boolean value) {
      draft.retLastC = value;
      return this;
    }

    /** Sets the cell state's greatest size, or 0 for any, and returns this builder. */
    public LSTMLayerConfigBuilder cellClip(double value) {
      draft.cellClip = value;
      return this;
    }

    /** Returns a new object with these settings. */
    public LSTMLayerConfig build() {
      LSTMLayerConfig built = new LSTMLayerConfig();
      built.lstmdataformat = draft.lstmdataformat;
      built.directionMode = draft.directionMode;
      built.gateAct = draft.gateAct;
      built.cellAct = draft.cellAct;
      built.outAct = draft.outAct;
      built.retFullSequence = draft.retFullSequence;
      built.retLastH = draft.retLastH;
      built.retLastC = draft.retLastC;
      built.cellClip = draft.cellClip;
      return built;
    }
  }
}
