package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** RMSProp: a step is the gradient over the root of its running mean square. */
public final class RmsProp extends RatedUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_RMSPROP_LEARNING_RATE = 0.1;

  /** The decay unless one is given. */
  public static final double DEFAULT_RMSPROP_RMSDECAY = 0.95;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_RMSPROP_EPSILON = 1e-8;

  private final double rmsDecay;
  private final double epsilon;

  /** Makes the optimiser with the defaults. */
  public RmsProp() {
    this(
        "RmsProp",
        DEFAULT_RMSPROP_LEARNING_RATE,
        null,
        DEFAULT_RMSPROP_RMSDECAY,
        DEFAULT_RMSPROP_EPSILON);
  }

  /** Makes the optimiser with the default decay and epsilon. */
  public RmsProp(double learningRate) {
    this("RmsProp", learningRate, null, DEFAULT_RMSPROP_RMSDECAY, DEFAULT_RMSPROP_EPSILON);
  }

  /** Makes the optimiser with a scheduled rate. */
  public RmsProp(ISchedule schedule) {
    this(
        "RmsProp",
        DEFAULT_RMSPROP_LEARNING_RATE,
        required("RmsProp", schedule),
        DEFAULT_RMSPROP_RMSDECAY,
        DEFAULT_RMSPROP_EPSILON);
  }

  /** Makes the optimiser. */
  public RmsProp(double learningRate, double rmsDecay, double epsilon) {
    this("RmsProp", learningRate, null, rmsDecay, epsilon);
  }

  private RmsProp(
      String op,
      double learningRate,
      @Nullable ISchedule schedule,
      double rmsDecay,
      double epsilon) {
    super(op, UpdateRule.RMS_PROP, learningRate, schedule);
    this.rmsDecay = decay(op, rmsDecay);
    this.epsilon = nonNegative(op, "epsilon", epsilon);
  }

  /** Returns the decay of the mean square. */
  public double getRmsDecay() {
    return rmsDecay;
  }

  /** Returns what keeps the divisor from zero. */
  public double getEpsilon() {
    return epsilon;
  }

  @Override
  double initialState() {
    return epsilon;
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, rate(op, iteration, epoch), 0, rmsDecay, epsilon, count);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private double learningRate = DEFAULT_RMSPROP_LEARNING_RATE;
    private @Nullable ISchedule learningRateSchedule;
    private double rmsDecay = DEFAULT_RMSPROP_RMSDECAY;
    private double epsilon = DEFAULT_RMSPROP_EPSILON;

    /** Makes a builder with the defaults. */
    public Builder() {}

    /** Sets the learning rate. */
    public Builder learningRate(double learningRate) {
      this.learningRate = learningRate;
      return this;
    }

    /** Sets the schedule of the learning rate. */
    public Builder learningRateSchedule(@Nullable ISchedule learningRateSchedule) {
      this.learningRateSchedule = learningRateSchedule;
      return this;
    }

    /** Sets the decay of the mean square. */
    public Builder rmsDecay(double rmsDecay) {
      this.rmsDecay = rmsDecay;
      return this;
    }

    /** Sets what keeps the divisor from zero. */
    public Builder epsilon(double epsilon) {
      this.epsilon = epsilon;
      return this;
    }

    /** Returns a new optimiser. */
    public RmsProp build() {
      return new RmsProp("build", learningRate, learningRateSchedule, rmsDecay, epsilon);
    }
  }
}
