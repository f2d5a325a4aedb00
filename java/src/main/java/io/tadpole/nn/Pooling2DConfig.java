package io.tadpole.nn;

/** The settings of a pooling of images. Unlike in PyTorch, the strides start as 1. */
public final class Pooling2DConfig extends PlaneConfig {
  private Pooling2DConfig(Pooling2DConfigBuilder builder) {
    super(builder, 2, builder.divisor.ordinal(), builder.format);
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

  @Override
  String options() {
    return "divisor=" + getDivisor() + ", isNHWC=" + isNHWC();
  }

  /** Makes a {@link Pooling2DConfig}. */
  public static final class Pooling2DConfigBuilder
      extends PlaneConfig.Builder<Pooling2DConfigBuilder> {
    private Pooling2D.Divisor divisor = Pooling2D.Divisor.EXCLUDE_PADDING;
    private int format;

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
     * Makes a mean count the padding if {@code value} is 1, as ND4J does, and returns this builder.
     */
    public Pooling2DConfigBuilder extra(double value) {
      divisor = value == 1 ? Pooling2D.Divisor.INCLUDE_PADDING : divisor;
      return this;
    }

    /** Returns this builder: the method that is called decides the kind of pooling. */
    public Pooling2DConfigBuilder type(Pooling2D.Pooling2DType type) {
      return this;
    }

    /** Returns a new configuration. */
    public Pooling2DConfig build() {
      return new Pooling2DConfig(this);
    }
  }
}
