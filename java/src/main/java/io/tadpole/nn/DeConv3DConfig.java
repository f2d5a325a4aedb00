package io.tadpole.nn;

/**
 * The settings of a transposed convolution of volumes. The outputs of its {@link WeightsFormat} are
 * its own inputs, and the reverse.
 */
public final class DeConv3DConfig extends VolumeConfig {
  /** The format whose channels follow the batch. */
  public static final String NCDHW = "NCDHW";

  /** The format whose channels come last, which is the faster. */
  public static final String NDHWC = "NDHWC";

  private DeConv3DConfig(DeConv3DConfigBuilder builder) {
    super(
        builder,
        builder.format,
        builder.weights.ordinal(),
        builder.groups,
        builder.extraD,
        builder.extraH,
        builder.extraW);
  }

  /** Returns a new builder. */
  public static DeConv3DConfigBuilder builder() {
    return new DeConv3DConfigBuilder();
  }

  /** Returns {@link #NCDHW} or {@link #NDHWC}. */
  public String getDataFormat() {
    return option(0) == 1 ? NDHWC : NCDHW;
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

  /** Makes a {@link DeConv3DConfig}. */
  public static final class DeConv3DConfigBuilder
      extends VolumeConfig.Builder<DeConv3DConfigBuilder> {
    private int format;
    private WeightsFormat weights = WeightsFormat.YXIO;
    private int groups;
    private int extraD;
    private int extraH;
    private int extraW;

    private DeConv3DConfigBuilder() {}

    /** Sets the format, which starts as {@link #NCDHW}, and returns this builder. */
    public DeConv3DConfigBuilder dataFormat(String name) {
      format = channelsLast(name, NCDHW, NDHWC);
      return this;
    }

    /**
     * Sets the axes of the weights, which start as {@link WeightsFormat#YXIO}, and returns this
     * builder.
     */
    public DeConv3DConfigBuilder weightsFormat(WeightsFormat axes) {
      weights = required("weightsFormat", axes);
      return this;
    }

    /** Sets into how many groups the channels are cut, and returns this builder. */
    public DeConv3DConfigBuilder groups(long count) {
      groups = narrowed("groups", count);
      return this;
    }

    /**
     * Sets what is added to the end of each of the result's axes, as in PyTorch, and returns this
     * builder.
     */
    public DeConv3DConfigBuilder outputPadding(long depth, long height, long width) {
      extraD = narrowed("outputPadding", depth);
      extraH = narrowed("outputPadding", height);
      extraW = narrowed("outputPadding", width);
      return this;
    }

    /** Returns a new configuration. */
    public DeConv3DConfig build() {
      return new DeConv3DConfig(this);
    }
  }
}
