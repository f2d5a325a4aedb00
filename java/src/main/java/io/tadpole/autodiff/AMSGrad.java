package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.UpdateRule;

/** AMSGrad: Adam that divides by the largest mean square so far. */
public final class AMSGrad extends MomentUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_AMSGRAD_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_AMSGRAD_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_AMSGRAD_BETA2_VAR_DECAY = 0.999;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_AMSGRAD_EPSILON = 1e-8;

  /** Makes the optimiser with the defaults. */
  public AMSGrad() {
    this("AMSGrad", builder());
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public AMSGrad(double learningRate) {
    this("AMSGrad", builder().learningRate(learningRate));
  }

  /** Makes the optimiser with a scheduled rate. */
  public AMSGrad(ISchedule schedule) {
    this("AMSGrad", builder().learningRateSchedule(required("AMSGrad", schedule)));
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public AMSGrad(double learningRate, double beta1, double beta2, double epsilon) {
    this(
        "AMSGrad", builder().learningRate(learningRate).beta1(beta1).beta2(beta2).epsilon(epsilon));
  }

  private AMSGrad(String op, Builder<AMSGrad> settings) {
    super(op, UpdateRule.AMS_GRAD, settings);
  }

  /** Returns a new builder. */
  public static Builder<AMSGrad> builder() {
    return new Builder<>(DEFAULT_AMSGRAD_EPSILON, settings -> new AMSGrad("build", settings));
  }
}
