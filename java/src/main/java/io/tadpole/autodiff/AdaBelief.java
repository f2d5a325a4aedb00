package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.UpdateRule;

/** AdaBelief: Adam that divides by the gradient's spread about its running mean. */
public final class AdaBelief extends MomentUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_BETA2_VAR_DECAY = 0.999;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_EPSILON = 1e-14;

  /** Makes the optimiser with the defaults. */
  public AdaBelief() {
    this("AdaBelief", builder());
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public AdaBelief(double learningRate) {
    this("AdaBelief", builder().learningRate(learningRate));
  }

  /** Makes the optimiser with a scheduled rate. */
  public AdaBelief(ISchedule schedule) {
    this("AdaBelief", builder().learningRateSchedule(required("AdaBelief", schedule)));
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public AdaBelief(double learningRate, double beta1, double beta2, double epsilon) {
    this(
        "AdaBelief",
        builder().learningRate(learningRate).beta1(beta1).beta2(beta2).epsilon(epsilon));
  }

  private AdaBelief(String op, Builder<AdaBelief> settings) {
    super(op, UpdateRule.ADA_BELIEF, settings);
  }

  /** Returns a new builder. */
  public static Builder<AdaBelief> builder() {
    return new Builder<>(DEFAULT_EPSILON, settings -> new AdaBelief("build", settings));
  }
}
