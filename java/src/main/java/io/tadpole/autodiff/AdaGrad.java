package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** AdaGrad: a step is the gradient over the root of the sum of its squares so far. */
public final class AdaGrad extends RatedUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_ADAGRAD_LEARNING_RATE = 0.1;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_ADAGRAD_EPSILON = 1e-6;

  private final double epsilon;

  /** Makes the optimiser with the defaults. */
  public AdaGrad() {
    this("AdaGrad", DEFAULT_ADAGRAD_LEARNING_RATE, null, DEFAULT_ADAGRAD_EPSILON);
  }

  /** Makes the optimiser with the default epsilon. */
  public AdaGrad(double learningRate) {
    this("AdaGrad", learningRate, null, DEFAULT_ADAGRAD_EPSILON);
  }

  /** Makes the optimiser. */
  public AdaGrad(double learningRate, double epsilon) {
    this("AdaGrad", learningRate, null, epsilon);
  }

  /** Makes the optimiser with a scheduled rate. */
  public AdaGrad(ISchedule schedule) {
    this(
        "AdaGrad",
        DEFAULT_ADAGRAD_LEARNING_RATE,
        required("AdaGrad", schedule),
        DEFAULT_ADAGRAD_EPSILON);
  }

  /** Makes the optimiser with a scheduled rate. */
  public AdaGrad(ISchedule schedule, double epsilon) {
    this("AdaGrad", DEFAULT_ADAGRAD_LEARNING_RATE, required("AdaGrad", schedule), epsilon);
  }

  private AdaGrad(String op, double learningRate, @Nullable ISchedule schedule, double epsilon) {
    super(op, UpdateRule.ADA_GRAD, learningRate, schedule);
    this.epsilon = nonNegative(op, "epsilon", epsilon);
  }

  /** Returns what keeps the divisor from zero. */
  public double getEpsilon() {
    return epsilon;
  }

  @Override
  double initialState() {
    return DEFAULT_ADAGRAD_EPSILON;
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, rate(op, iteration, epoch), 0, 0, epsilon, count);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private double learningRate = DEFAULT_ADAGRAD_LEARNING_RATE;
    private @Nullable ISchedule learningRateSchedule;
    private double epsilon = DEFAULT_ADAGRAD_EPSILON;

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

    /** Sets what keeps the divisor from zero. */
    public Builder epsilon(double epsilon) {
      this.epsilon = epsilon;
      return this;
    }

    /** Returns a new optimiser. */
    public AdaGrad build() {
      return new AdaGrad("build", learningRate, learningRateSchedule, epsilon);
    }
  }
}
