package io.tadpole.nn;

/** The settings of a pooling of images. Unlike in PyTorch, the strides start as 1. */
public final class Pooling2DConfig extends PlaneConfig {
  private final Pooling2D.Pooling2DType type;
  private final double extra;

  private Pooling2DConfig(Pooling2DConfigBuilder builder) {
    super(builder, 2, builder.divisor.ordinal(), builder.format);
    type = builder.type;
    extra = builder.extra;
  }

  /** Returns a new builder. */
  public static Pooling2DConfigBuilder builder() {
    return new Pooling2DConfigBuilder();
  }

  /** Returns whether the channels come last. */
  public boolean isNHWC() {
    return option(1) == 1;
  }

  /** Returns what a mean is divided by. */
  public Pooling2D.Divisor getDivisor() {
    return Pooling2D.Divisor.values()[option(0)];
  }

  /** Returns the kind of pooling that the op object {@code Pooling2DOp} does. */
  public Pooling2D.Pooling2DType getType() {
    return type;
  }

  /** Returns the p of a norm. */
  public double getExtra() {
    return extra;
  }

  @Override
  String options() {
    return "divisor=" + getDivisor() + ", isNHWC=" + isNHWC();
  }

  /** Makes a {@link Pooling2DConfig}. */
  public static final class Pooling2DConfigBuilder
      extends PlaneConfig.Builder<Pooling2DConfigBuilder> {
    private Pooling2D.Divisor divisor = Pooling2D.Divisor.EXCLUDE_PADDING;
    private int format;
    private Pooling2D.Pooling2DType type = Pooling2D.Pooling2DType.MAX;
    private double extra;

    private Pooling2DConfigBuilder() {}

    /**
     * Sets whether the channels come last, which at first they do not, and returns this builder.
     */
    public Pooling2DConfigBuilder isNHWC(boolean value) {
      format = value ? 1 : 0;
      return this;
    }

    /**
     * Sets what a mean is divided by, which at first leaves out the padding, and returns this
     * builder.
     */
    public Pooling2DConfigBuilder divisor(Pooling2D.Divisor value) {
      divisor = required("divisor", value);
      return this;
    }

    /**
     * Sets the p of a norm, and returns this builder. As in ND4J, 1 makes a mean count the padding.
     */
    public Pooling2DConfigBuilder extra(double value) {
      extra = value;
      divisor = value == 1 ? Pooling2D.Divisor.INCLUDE_PADDING : divisor;
      return this;
    }

    /**
     * Sets the kind of pooling for {@code Pooling2DOp}, and returns this builder. Elsewhere the
     * method that is called decides.
     */
    public Pooling2DConfigBuilder type(Pooling2D.Pooling2DType type) {
      this.type = required("type", type);
      return this;
    }

    /** Returns a new configuration. */
    public Pooling2DConfig build() {
      return new Pooling2DConfig(this);
    }
  }
}
