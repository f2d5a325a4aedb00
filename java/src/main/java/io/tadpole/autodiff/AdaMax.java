package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.UpdateRule;

/**
 * AdaMax: Adam that divides by a decaying maximum of the gradient. As in ND4J, epsilon is unused.
 */
public final class AdaMax extends MomentUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_ADAMAX_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_ADAMAX_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_ADAMAX_BETA2_VAR_DECAY = 0.999;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_ADAMAX_EPSILON = 1e-8;

  /** Makes the optimiser with the defaults. */
  public AdaMax() {
    this("AdaMax", builder());
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public AdaMax(double learningRate) {
    this("AdaMax", builder().learningRate(learningRate));
  }

  /** Makes the optimiser with a scheduled rate. */
  public AdaMax(ISchedule schedule) {
    this("AdaMax", builder().learningRateSchedule(required("AdaMax", schedule)));
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public AdaMax(double learningRate, double beta1, double beta2, double epsilon) {
    this("AdaMax", builder().learningRate(learningRate).beta1(beta1).beta2(beta2).epsilon(epsilon));
  }

  private AdaMax(String op, Builder<AdaMax> settings) {
    super(op, UpdateRule.ADA_MAX, settings);
  }

  /** Returns a new builder. */
  public static Builder<AdaMax> builder() {
    return new Builder<>(DEFAULT_ADAMAX_EPSILON, settings -> new AdaMax("build", settings));
  }
}
