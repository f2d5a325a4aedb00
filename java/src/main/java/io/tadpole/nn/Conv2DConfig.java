package io.tadpole.nn;

/** The settings of a convolution of images. */
public final class Conv2DConfig extends PlaneConfig {
  /** The format whose channels follow the batch. */
  public static final String NCHW = "NCHW";

  /** The format whose channels come last, which is the faster. */
  public static final String NHWC = "NHWC";

  private Conv2DConfig(Conv2DConfigBuilder builder) {
    super(builder, 2, builder.format, builder.weights.ordinal(), builder.groups);
  }

  /** Returns a new builder. */
  public static Conv2DConfigBuilder builder() {
    return new Conv2DConfigBuilder();
  }

  /** Returns {@link #NCHW} or {@link #NHWC}. */
  public String getDataFormat() {
    return option(0) == 1 ? NHWC : NCHW;
  }

  /** Returns whether the format is {@link #NHWC}. */
  public boolean isNHWC() {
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

  /** Makes a {@link Conv2DConfig}. */
  public static final class Conv2DConfigBuilder extends PlaneConfig.Builder<Conv2DConfigBuilder> {
    private int format;
    private WeightsFormat weights = WeightsFormat.YXIO;
    private int groups;

    private Conv2DConfigBuilder() {}

    /** Sets the format, which starts as {@link #NCHW}, and returns this builder. */
    public Conv2DConfigBuilder dataFormat(String name) {
      format = channelsLast(name, NCHW, NHWC);
      return this;
    }

    /**
     * Sets the axes of the weights, which start as {@link WeightsFormat#YXIO}, and returns this
     * builder.
     */
    public Conv2DConfigBuilder weightsFormat(WeightsFormat axes) {
      weights = required("weightsFormat", axes);
      return this;
    }

    /**
     * Sets into how many groups the channels are cut, which otherwise the shapes tell, and returns
     * this builder.
     */
    public Conv2DConfigBuilder groups(long count) {
      groups = narrowed("groups", count);
      return this;
    }

    /** Returns a new configuration. */
    public Conv2DConfig build() {
      return new Conv2DConfig(this);
    }
  }
}
