package io.tadpole.nn;

/** The settings of a pooling of volumes. Unlike in PyTorch, the strides start as 1. */
public final class Pooling3DConfig extends VolumeConfig {
  private Pooling3DConfig(Pooling3DConfigBuilder builder) {
    super(builder, builder.divisor.ordinal(), builder.format);
  }

  /** Returns a new builder. */
  public static Pooling3DConfigBuilder builder() {
    return new Pooling3DConfigBuilder();
  }

  /** Returns whether the channels follow the batch. */
  public boolean isNCDHW() {
    return option(1) == 0;
  }

  /** Returns what a mean is divided by. */
  public Pooling2D.Divisor getDivisor() {
    return Pooling2D.Divisor.values()[option(0)];
  }

  @Override
  String options() {
    return "divisor=" + getDivisor() + ", isNCDHW=" + isNCDHW();
  }

  /** Makes a {@link Pooling3DConfig}. */
  public static final class Pooling3DConfigBuilder
      extends VolumeConfig.Builder<Pooling3DConfigBuilder> {
    private Pooling2D.Divisor divisor = Pooling2D.Divisor.EXCLUDE_PADDING;
    private int format;

    private Pooling3DConfigBuilder() {}

    /**
     * Sets whether the channels follow the batch, as at first they do, and returns this builder.
     */
    public Pooling3DConfigBuilder isNCDHW(boolean value) {
      format = value ? 0 : 1;
      return this;
    }

    /**
     * Sets what a mean is divided by, which at first leaves out the padding, and returns this
     * builder.
     */
    public Pooling3DConfigBuilder divisor(Pooling2D.Divisor value) {
      divisor = required("divisor", value);
      return this;
    }

    /** Returns this builder: the method that is called decides the kind of pooling. */
    public Pooling3DConfigBuilder type(Pooling3D.Pooling3DType type) {
      return this;
    }

    /** Returns a new configuration. */
    public Pooling3DConfig build() {
      return new Pooling3DConfig(this);
    }
  }
}
