package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Law;
import io.tadpole.internal.call.ViewCalls;

/**
 * Random arrays by distribution: {@code Nd4j.random()}. Methods without a seed draw from {@link
 * Nd4j#getRandom}; those with one leave it alone.
 */
public final class NDRandom {
  /** Makes the namespace, which has no state. */
  public NDRandom() {}

  /** Returns a new array of numbers in [min, max), of any type. */
  public INDArray uniform(double min, double max, DataType type, long... shape) {
    return new Draw("uniform", Law.UNIFORM, min, max).array(Sampling.getRandom(), type, shape);
  }

  /**
   * Returns a new array of numbers in [min, max), of any type, the same for each use of {@code
   * seed}.
   */
  public INDArray uniform(double min, double max, long seed, DataType type, long... shape) {
    return new Draw("uniform", Law.UNIFORM, min, max).array(new DefaultRandom(seed), type, shape);
  }

  /** Returns a new array of normal numbers. */
  public INDArray normal(double mean, double deviation, DataType type, long... shape) {
    return new Draw("normal", Law.NORMAL, mean, deviation).array(Sampling.getRandom(), type, shape);
  }

  /** Returns a new array of normal numbers, the same for each use of {@code seed}. */
  public INDArray normal(double mean, double deviation, long seed, DataType type, long... shape) {
    return new Draw("normal", Law.NORMAL, mean, deviation)
        .array(new DefaultRandom(seed), type, shape);
  }

  /**
   * Returns a new array of normal numbers, each with its own mean and deviation. The two broadcast
   * against each other.
   */
  public INDArray normal(INDArray mean, INDArray deviation) {
    DataType type = Bridge.required("normal", mean).dataType();
    long[] shape =
        ViewCalls.broadcastShapes(
            "normal", mean.shape(), Bridge.required("normal", deviation).shape());
    return Draw.each(
        "normal",
        Law.NORMAL,
        mean,
        deviation,
        Sampling.getRandom(),
        type.isFPType() ? type : Defaults.floatType,
        shape);
  }

  /** Returns a new array of normal numbers that lie within two deviations of the mean. */
  public INDArray normalTruncated(double mean, double deviation, DataType type, long... shape) {
    return new Draw("normalTruncated", Law.TRUNCATED_NORMAL, mean, deviation)
        .array(Sampling.getRandom(), type, shape);
  }

  /**
   * Returns a new array of normal numbers that lie within two deviations of the mean, the same for
   * each use of {@code seed}.
   */
  public INDArray normalTruncated(
      double mean, double deviation, long seed, DataType type, long... shape) {
    return new Draw("normalTruncated", Law.TRUNCATED_NORMAL, mean, deviation)
        .array(new DefaultRandom(seed), type, shape);
  }

  /** Returns a new array of numbers whose logarithm is normal, with this mean and deviation. */
  public INDArray logNormal(double mean, double deviation, DataType type, long... shape) {
    return new Draw("logNormal", Law.LOG_NORMAL, mean, deviation)
        .array(Sampling.getRandom(), type, shape);
  }

  /** Returns a new array of exponential numbers, whose mean is {@code 1 / rate}. */
  public INDArray exponential(double rate, DataType type, long... shape) {
    return new Draw("exponential", Law.EXPONENTIAL, rate, 0)
        .array(Sampling.getRandom(), type, shape);
  }

  /** Returns a new array of ones, each with probability {@code p}, and zeros. */
  public INDArray bernoulli(double p, DataType type, long... shape) {
    return new Draw("bernoulli", Law.BERNOULLI, p, 0).array(Sampling.getRandom(), type, shape);
  }

  /** Returns a new array of the successes in {@code trials} trials of probability {@code p}. */
  public INDArray binomial(int trials, double p, DataType type, long... shape) {
    return new Draw("binomial", Law.BINOMIAL, trials, p).array(Sampling.getRandom(), type, shape);
  }
}
