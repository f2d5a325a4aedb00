package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Law;
import io.tadpole.internal.call.LinalgCalls;

/**
 * Makes distributions: {@code Nd4j.getDistributions()}. Parameters are checked when a distribution
 * is sampled.
 */
public final class DistributionFactory {
  static final DistributionFactory INSTANCE = new DistributionFactory();

  private DistributionFactory() {}

  /** Returns the uniform distribution on [min, max). */
  public Distribution createUniform(double min, double max) {
    return new Distribution(new Draw("sample", Law.UNIFORM, min, max)::array);
  }

  /** Returns a normal distribution. */
  public Distribution createNormal(double mean, double deviation) {
    return new Distribution(new Draw("sample", Law.NORMAL, mean, deviation)::array);
  }

  /** Returns a normal distribution with a mean for each element, which broadcasts to the sample. */
  public Distribution createNormal(INDArray mean, double deviation) {
    return new Distribution(
        (random, type, shape) ->
            Draw.each(
                "sample",
                Law.NORMAL,
                mean,
                Creation.scalar(DataType.DOUBLE, deviation),
                random,
                type,
                shape));
  }

  /** Returns a normal distribution cut at two deviations from its mean. */
  public Distribution createTruncatedNormal(double mean, double deviation) {
    return new Distribution(new Draw("sample", Law.TRUNCATED_NORMAL, mean, deviation)::array);
  }

  /** Returns the distribution whose logarithm is normal, with this mean and deviation. */
  public Distribution createLogNormal(double mean, double deviation) {
    return new Distribution(new Draw("sample", Law.LOG_NORMAL, mean, deviation)::array);
  }

  /** Returns a binomial distribution. */
  public Distribution createBinomial(int trials, double p) {
    return new Distribution(new Draw("sample", Law.BINOMIAL, trials, p)::array);
  }

  /**
   * Returns a binomial distribution with a probability for each element, which broadcasts to the
   * sample.
   */
  public Distribution createBinomial(int trials, INDArray p) {
    return new Distribution(
        (random, type, shape) ->
            Draw.each(
                "sample",
                Law.BINOMIAL,
                Creation.scalar(DataType.INT, trials),
                p,
                random,
                type,
                shape));
  }

  /**
   * Returns the distribution of matrices whose rows or columns, whichever are fewer, are orthogonal
   * and have the length {@code gain}. The last axis counts the columns, and the others the rows.
   */
  public Distribution createOrthogonal(double gain) {
    return new Distribution(
        (random, type, shape) -> Caller.as("sample", () -> orthogonal(random, gain, type, shape)));
  }

  private static INDArray orthogonal(Random random, double gain, DataType type, long[] shape) {
    INDArray drawn = Draw.normal("sample").array(random, type, 'c', shape);
    if (drawn.isEmpty()) {
      return drawn;
    }
    INDArray matrix = drawn.reshape('c', -1, shape.length == 0 ? 1 : shape[shape.length - 1]);
    INDArray tall = matrix.rows() < matrix.columns() ? matrix.transpose() : matrix;
    tall.assign(LinalgCalls.qr("sample", tall, false).q());
    return drawn.muli(gain);
  }

  /** Returns the distribution that always gives {@code value}. */
  public Distribution createConstant(double value) {
    return new Distribution(
        (random, type, shape) -> ArrayCalls.full("sample", type, shape, Defaults.order, value));
  }
}
