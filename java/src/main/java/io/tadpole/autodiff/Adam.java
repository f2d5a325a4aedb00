package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.UpdateRule;

/**
 * Adam: a step is the running mean of the gradient over the root of its running mean square. As in
 * ND4J, epsilon is added before the bias is corrected.
 */
public final class Adam extends MomentUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_ADAM_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_ADAM_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_ADAM_BETA2_VAR_DECAY = 0.999;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_ADAM_EPSILON = 1e-8;

  /** Makes the optimiser with the defaults. */
  public Adam() {
    this("Adam", builder());
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public Adam(double learningRate) {
    this("Adam", builder().learningRate(learningRate));
  }

  /** Makes the optimiser with a scheduled rate. */
  public Adam(ISchedule schedule) {
    this("Adam", builder().learningRateSchedule(required("Adam", schedule)));
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public Adam(double learningRate, double beta1, double beta2, double epsilon) {
    this("Adam", builder().learningRate(learningRate).beta1(beta1).beta2(beta2).epsilon(epsilon));
  }

  private Adam(String op, Builder<Adam> settings) {
    super(op, UpdateRule.ADAM, settings);
  }

  /** Returns a new builder. */
  public static Builder<Adam> builder() {
    return new Builder<>(DEFAULT_ADAM_EPSILON, settings -> new Adam("build", settings));
  }
}
