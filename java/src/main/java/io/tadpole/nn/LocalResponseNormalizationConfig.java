package io.tadpole.nn;

/**
 * The settings of {@code x / (bias + alpha * sum)^beta}, where the sum is of the squares of
 * neighbouring channels. Each starts as 0.
 */
public final class LocalResponseNormalizationConfig {
  private final double alpha;
  private final double beta;
  private final double bias;
  private final int depth;

  /** Makes a configuration without a builder. */
  public LocalResponseNormalizationConfig(double alpha, double beta, double bias, int depth) {
    this.alpha = alpha;
    this.beta = beta;
    this.bias = bias;
    this.depth = depth;
  }

  /** Returns a new builder. */
  public static LocalResponseNormalizationConfigBuilder builder() {
    return new LocalResponseNormalizationConfigBuilder();
  }

  /** Returns the factor of the sum. */
  public double getAlpha() {
    return alpha;
  }

  /** Returns the exponent. */
  public double getBeta() {
    return beta;
  }

  /** Returns what is added to the sum. */
  public double getBias() {
    return bias;
  }

  /** Returns how many channels to either side are summed. */
  public int getDepth() {
    return depth;
  }

  /** Makes a {@link LocalResponseNormalizationConfig}. */
  public static final class LocalResponseNormalizationConfigBuilder {
    private double alpha;
    private double beta;
    private double bias;
    private int depth;

    private LocalResponseNormalizationConfigBuilder() {}

    /** Sets the factor of the sum, and returns this builder. */
    public LocalResponseNormalizationConfigBuilder alpha(double value) {
      alpha = value;
      return this;
    }

    /** Sets the exponent, and returns this builder. */
    public LocalResponseNormalizationConfigBuilder beta(double value) {
      beta = value;
      return this;
    }

    /** Sets what is added to the sum, and returns this builder. */
    public LocalResponseNormalizationConfigBuilder bias(double value) {
      bias = value;
      return this;
    }

    /** Sets how many channels to either side are summed, and returns this builder. */
    public LocalResponseNormalizationConfigBuilder depth(int value) {
      depth = value;
      return this;
    }

    /** Returns a new configuration. */
    public LocalResponseNormalizationConfig build() {
      return new LocalResponseNormalizationConfig(alpha, beta, bias, depth);
    }
  }
}
