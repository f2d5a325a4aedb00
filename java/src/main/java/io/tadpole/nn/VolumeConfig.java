package io.tadpole.nn;

/** A window that also has a depth. */
public abstract sealed class VolumeConfig extends PlaneConfig
    permits Conv3DConfig, DeConv3DConfig, Pooling3DConfig {
  VolumeConfig(Builder<?> builder, int... options) {
    super(builder, 3, options);
  }

  /** Returns the window's depth, or -1 if the weights are to tell. */
  public final long getKD() {
    return along(SIZE, 3);
  }

  /** Returns the step from one window to the next along the depth. */
  public final long getSD() {
    return along(STRIDE, 3);
  }

  /** Returns the padding at both ends of the depth. */
  public final long getPD() {
    return along(PADDING, 3);
  }

  /** Returns the step between a window's elements along the depth. */
  public final long getDD() {
    return along(DILATION, 3);
  }

  /**
   * Sets the window along the depth.
   *
   * @param <B> the builder's own class
   */
  public abstract static sealed class Builder<B extends Builder<B>> extends PlaneConfig.Builder<B>
      permits Conv3DConfig.Conv3DConfigBuilder,
          DeConv3DConfig.DeConv3DConfigBuilder,
          Pooling3DConfig.Pooling3DConfigBuilder {
    Builder() {}

    /** Sets the window's depth, and returns this builder. */
    public final B kD(long value) {
      return set("kD", SIZE, 3, value);
    }

    /** Sets the step from one window to the next along the depth, and returns this builder. */
    public final B sD(long value) {
      return set("sD", STRIDE, 3, value);
    }

    /** Sets the padding at both ends of the depth, and returns this builder. */
    public final B pD(long value) {
      return set("pD", PADDING, 3, value);
    }

    /** Sets the step between a window's elements along the depth, and returns this builder. */
    public final B dD(long value) {
      return set("dD", DILATION, 3, value);
    }
  }
}
