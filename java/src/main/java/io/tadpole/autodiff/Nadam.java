package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.UpdateRule;

/**
 * Nadam: Adam with Nesterov's momentum. As in ND4J, the bias of the mean square is not corrected,
 * so its first steps are far larger than the learning rate.
 */
public final class Nadam extends MomentUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_NADAM_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_NADAM_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_NADAM_BETA2_VAR_DECAY = 0.999;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_NADAM_EPSILON = 1e-8;

  /** Makes the optimiser with the defaults. */
  public Nadam() {
    this("Nadam", builder());
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public Nadam(double learningRate) {
    this("Nadam", builder().learningRate(learningRate));
  }

  /** Makes the optimiser with a scheduled rate. */
  public Nadam(ISchedule schedule) {
    this("Nadam", builder().learningRateSchedule(required("Nadam", schedule)));
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public Nadam(double learningRate, double beta1, double beta2, double epsilon) {
    this("Nadam", builder().learningRate(learningRate).beta1(beta1).beta2(beta2).epsilon(epsilon));
  }

  private Nadam(String op, Builder<Nadam> settings) {
    super(op, UpdateRule.NADAM, settings);
  }

  /** Returns a new builder. */
  public static Builder<Nadam> builder() {
    return new Builder<>(DEFAULT_NADAM_EPSILON, settings -> new Nadam("build", settings));
  }
}
