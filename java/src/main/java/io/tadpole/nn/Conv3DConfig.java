package io.tadpole.nn;

/** The settings of a convolution of volumes. */
public final class Conv3DConfig extends VolumeConfig {
  /** The format whose channels follow the batch. */
  public static final String NCDHW = "NCDHW";

  /** The format whose channels come last, which is the faster. */
  public static final String NDHWC = "NDHWC";

  private Conv3DConfig(Conv3DConfigBuilder builder) {
    super(builder, builder.format, builder.weights.ordinal(), builder.groups);
  }

  /** Returns a new builder. */
  public static Conv3DConfigBuilder builder() {
    return new Conv3DConfigBuilder();
  }

  /** Returns {@link #NCDHW} or {@link #NDHWC}. */
  public String getDataFormat() {
    return option(0) == 1 ? NDHWC : NCDHW;
  }

  /** Returns whether the format is {@link #NCDHW}. */
  public boolean isNCDHW() {
    return option(0) == 0;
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

  /** Makes a {@link Conv3DConfig}. */
  public static final class Conv3DConfigBuilder extends VolumeConfig.Builder<Conv3DConfigBuilder> {
    private int format = 1;
    private WeightsFormat weights = WeightsFormat.YXIO;
    private int groups;

    private Conv3DConfigBuilder() {}

    /** Sets the format, which starts as {@link #NDHWC}, and returns this builder. */
    public Conv3DConfigBuilder dataFormat(String name) {
      format = channelsLast(name, NCDHW, NDHWC);
      return this;
    }

    /**
     * Sets the axes of the weights, which start as {@link WeightsFormat#YXIO}, and returns this
     * builder.
     */
    public Conv3DConfigBuilder weightsFormat(WeightsFormat axes) {
      weights = required("weightsFormat", axes);
      return this;
    }

    /**
     * Sets into how many groups the channels are cut, which otherwise the shapes tell, and returns
     * this builder.
     */
    public Conv3DConfigBuilder groups(long count) {
      groups = narrowed("groups", count);
      return this;
    }

    /** Returns this builder: a bias is used if one is given. */
    public Conv3DConfigBuilder biasUsed(boolean used) {
      return this;
    }

    /** Returns a new configuration. */
    public Conv3DConfig build() {
      return new Conv3DConfig(this);
    }
  }
}
