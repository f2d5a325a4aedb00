package io.tadpole.nn;

/** A window that has a height and a width. */
public abstract sealed class PlaneConfig extends BaseConvolutionConfig
    permits Conv2DConfig, DeConv2DConfig, Pooling2DConfig, VolumeConfig {
  PlaneConfig(Builder<?> builder, int axes, int... options) {
    super(builder, axes, options);
  }

  /** Returns the window's height, or -1 if the weights are to tell. */
  public final long getKH() {
    return along(SIZE, 2);
  }

  /** Returns the step from one window to the next along the height. */
  public final long getSH() {
    return along(STRIDE, 2);
  }

  /** Returns the padding at both ends of the height. */
  public final long getPH() {
    return along(PADDING, 2);
  }

  /** Returns the step between a window's elements along the height. */
  public final long getDH() {
    return along(DILATION, 2);
  }

  /** Returns the window's width, or -1 if the weights are to tell. */
  public final long getKW() {
    return along(SIZE, 1);
  }

  /** Returns the step from one window to the next along the width. */
  public final long getSW() {
    return along(STRIDE, 1);
  }

  /** Returns the padding at both ends of the width. */
  public final long getPW() {
    return along(PADDING, 1);
  }

  /** Returns the step between a window's elements along the width. */
  public final long getDW() {
    return along(DILATION, 1);
  }

  /**
   * Sets the window along the height and the width.
   *
   * @param <B> the builder's own class
   */
  public abstract static sealed class Builder<B extends Builder<B>>
      extends BaseConvolutionConfig.Builder<B>
      permits Conv2DConfig.Conv2DConfigBuilder,
          DeConv2DConfig.DeConv2DConfigBuilder,
          Pooling2DConfig.Pooling2DConfigBuilder,
          VolumeConfig.Builder {
    Builder() {}

    /** Sets the window's height, and returns this builder. */
    public final B kH(long value) {
      return set("kH", SIZE, 2, value);
    }

    /** Sets the step from one window to the next along the height, and returns this builder. */
    public final B sH(long value) {
      return set("sH", STRIDE, 2, value);
    }

    /** Sets the padding at both ends of the height, and returns this builder. */
    public final B pH(long value) {
      return set("pH", PADDING, 2, value);
    }

    /** Sets the step between a window's elements along the height, and returns this builder. */
    public final B dH(long value) {
      return set("dH", DILATION, 2, value);
    }

    /** Sets the window's width, and returns this builder. */
    public final B kW(long value) {
      return set("kW", SIZE, 1, value);
    }

    /** Sets the step from one window to the next along the width, and returns this builder. */
    public final B sW(long value) {
      return set("sW", STRIDE, 1, value);
    }

    /** Sets the padding at both ends of the width, and returns this builder. */
    public final B pW(long value) {
      return set("pW", PADDING, 1, value);
    }

    /** Sets the step between a window's elements along the width, and returns this builder. */
    public final B dW(long value) {
      return set("dW", DILATION, 1, value);
    }
  }
}
