package io.tadpole.nn;

/** The settings of a convolution of signals. */
public final class Conv1DConfig extends BaseConvolutionConfig {
  /** The format whose channels follow the batch. */
  public static final String NCW = "NCW";

  /** The format whose channels come last, which is the faster. */
  public static final String NWC = "NWC";

  private Conv1DConfig(Conv1DConfigBuilder builder) {
    super(builder, 1, builder.format, builder.weights.ordinal(), builder.groups);
  }

  /** Returns a new builder. */
  public static Conv1DConfigBuilder builder() {
    return new Conv1DConfigBuilder();
  }

  /** Returns the window's length, or -1 if the weights are to tell. */
  public long getK() {
    return along(SIZE, 1);
  }

  /** Returns the step from one window to the next along the length. */
  public long getS() {
    return along(STRIDE, 1);
  }

  /** Returns the padding at both ends of the length. */
  public long getP() {
    return along(PADDING, 1);
  }

  /** Returns the step between a window's elements along the length. */
  public long getD() {
    return along(DILATION, 1);
  }

  /** Returns {@link #NCW} or {@link #NWC}. */
  public String getDataFormat() {
    return option(0) == 1 ? NWC : NCW;
  }

  /** Returns whether the format is {@link #NWC}. */
  public boolean isNWC() {
    return option(0) == 1;
  }

  /** Returns the axes of the weights. */
  public WeightsFormat getWeightsFormat() {
    return weightsFormat();
  }

  /** Returns the groups, or 0 if none were set. */
  public long getGroups() {
    return option(2);
  }

  @Override
  String options() {
    return filterOptions(getDataFormat());
  }

  /** Makes a {@link Conv1DConfig}. */
  public static final class Conv1DConfigBuilder
      extends BaseConvolutionConfig.Builder<Conv1DConfigBuilder> {
    private int format;
    private WeightsFormat weights = WeightsFormat.YXIO;
    private int groups;

    private Conv1DConfigBuilder() {}

    /** Sets the window's length, and returns this builder. */
    public Conv1DConfigBuilder k(long value) {
      return set("k", SIZE, 1, value);
    }

    /** Sets the step from one window to the next along the length, and returns this builder. */
    public Conv1DConfigBuilder s(long value) {
      return set("s", STRIDE, 1, value);
    }

    /** Sets the padding at both ends of the length, and returns this builder. */
    public Conv1DConfigBuilder p(long value) {
      return set("p", PADDING, 1, value);
    }

    /** Sets the step between a window's elements along the length, and returns this builder. */
    public Conv1DConfigBuilder d(long value) {
      return set("d", DILATION, 1, value);
    }

    /** Sets the format, which starts as {@link #NCW}, and returns this builder. */
    public Conv1DConfigBuilder dataFormat(String name) {
      format = channelsLast(name, NCW, NWC);
      return this;
    }

    /**
     * Sets the axes of the weights, which start as {@link WeightsFormat#YXIO}, and returns this
     * builder.
     */
    public Conv1DConfigBuilder weightsFormat(WeightsFormat axes) {
      weights = required("weightsFormat", axes);
      return this;
    }

    /**
     * Sets into how many groups the channels are cut, which otherwise the shapes tell, and returns
     * this builder.
     */
    public Conv1DConfigBuilder groups(long count) {
      groups = narrowed("groups", count);
      return this;
    }

    /** Returns a new configuration. */
    public Conv1DConfig build() {
      return new Conv1DConfig(this);
    }
  }
}
