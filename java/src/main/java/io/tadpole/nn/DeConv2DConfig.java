package io.tadpole.nn;

/**
 * The settings of a transposed convolution of images. The outputs of its {@link WeightsFormat} are
 * its own inputs, and the reverse.
 */
public final class DeConv2DConfig extends PlaneConfig {
  /** The format whose channels follow the batch. */
  public static final String NCHW = "NCHW";

  /** The format whose channels come last, which is the faster. */
  public static final String NHWC = "NHWC";

  private DeConv2DConfig(DeConv2DConfigBuilder builder) {
    super(
        builder,
        2,
        builder.format,
        builder.weights.ordinal(),
        builder.groups,
        builder.extraH,
        builder.extraW);
  }

  /** Returns a new builder. */
  public static DeConv2DConfigBuilder builder() {
    return new DeConv2DConfigBuilder();
  }

  /** Returns {@link #NCHW} or {@link #NHWC}. */
  public String getDataFormat() {
    return option(0) == 1 ? NHWC : NCHW;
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

  /** Makes a {@link DeConv2DConfig}. */
  public static final class DeConv2DConfigBuilder
      extends PlaneConfig.Builder<DeConv2DConfigBuilder> {
    private int format;
    private WeightsFormat weights = WeightsFormat.YXIO;
    private int groups;
    private int extraH;
    private int extraW;

    private DeConv2DConfigBuilder() {}

    /** Sets the format, which starts as {@link #NCHW}, and returns this builder. */
    public DeConv2DConfigBuilder dataFormat(String name) {
      format = channelsLast(name, NCHW, NHWC);
      return this;
    }

    /**
     * Sets the axes of the weights, which start as {@link WeightsFormat#YXIO}, and returns this
     * builder.
     */
    public DeConv2DConfigBuilder weightsFormat(WeightsFormat axes) {
      weights = required("weightsFormat", axes);
      return this;
    }

    /** Sets into how many groups the channels are cut, and returns this builder. */
    public DeConv2DConfigBuilder groups(long count) {
      groups = narrowed("groups", count);
      return this;
    }

    /**
     * Sets what is added to the end of each of the result's axes, as in PyTorch, and returns this
     * builder.
     */
    public DeConv2DConfigBuilder outputPadding(long height, long width) {
      extraH = narrowed("outputPadding", height);
      extraW = narrowed("outputPadding", width);
      return this;
    }

    /** Returns a new configuration. */
    public DeConv2DConfig build() {
      return new DeConv2DConfig(this);
    }
  }
}
