package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** Gradient descent with Nesterov's momentum. */
public final class Nesterovs extends RatedUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_NESTEROV_LEARNING_RATE = 0.1;

  /** The momentum unless one is given. */
  public static final double DEFAULT_NESTEROV_MOMENTUM = 0.9;

  private final double momentum;
  private final @Nullable ISchedule momentumSchedule;

  /** Makes the optimiser with the defaults. */
  public Nesterovs() {
    this("Nesterovs", DEFAULT_NESTEROV_LEARNING_RATE, null, DEFAULT_NESTEROV_MOMENTUM, null);
  }

  /** Makes the optimiser with the default rate. As in ND4J, a lone number is the momentum. */
  public Nesterovs(double momentum) {
    this("Nesterovs", DEFAULT_NESTEROV_LEARNING_RATE, null, momentum, null);
  }

  /** Makes the optimiser. */
  public Nesterovs(double learningRate, double momentum) {
    this("Nesterovs", learningRate, null, momentum, null);
  }

  /** Makes the optimiser with a scheduled rate. */
  public Nesterovs(ISchedule schedule) {
    this(
        "Nesterovs",
        DEFAULT_NESTEROV_LEARNING_RATE,
        required("Nesterovs", schedule),
        DEFAULT_NESTEROV_MOMENTUM,
        null);
  }

  /** Makes the optimiser with a scheduled rate. */
  public Nesterovs(ISchedule schedule, double momentum) {
    this(
        "Nesterovs",
        DEFAULT_NESTEROV_LEARNING_RATE,
        required("Nesterovs", schedule),
        momentum,
        null);
  }

  /** Makes the optimiser with both scheduled. */
  public Nesterovs(ISchedule schedule, ISchedule momentum) {
    this(
        "Nesterovs",
        DEFAULT_NESTEROV_LEARNING_RATE,
        required("Nesterovs", schedule),
        DEFAULT_NESTEROV_MOMENTUM,
        required("Nesterovs", momentum));
  }

  /** Makes the optimiser with a scheduled momentum. */
  public Nesterovs(double learningRate, ISchedule momentum) {
    this(
        "Nesterovs",
        learningRate,
        null,
        DEFAULT_NESTEROV_MOMENTUM,
        required("Nesterovs", momentum));
  }

  private Nesterovs(
      String op,
      double learningRate,
      @Nullable ISchedule schedule,
      double momentum,
      @Nullable ISchedule momentumSchedule) {
    super(op, UpdateRule.NESTEROVS, learningRate, schedule);
    this.momentum = nonNegative(op, "momentum", momentum);
    this.momentumSchedule = momentumSchedule;
  }

  /** Returns the momentum that holds while it has no schedule. */
  public double getMomentum() {
    return momentum;
  }

  /** Returns the schedule of the momentum, or null. */
  public @Nullable ISchedule getMomentumISchedule() {
    return momentumSchedule;
  }

  /** Returns the momentum at a step. */
  public double currentMomentum(int iteration, int epoch) {
    return momentumSchedule == null ? momentum : momentumSchedule.valueAt(iteration, epoch);
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(
        rule,
        rate(op, iteration, epoch),
        nonNegative(op, "scheduled momentum", currentMomentum(iteration, epoch)),
        0,
        0,
        count);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private double learningRate = DEFAULT_NESTEROV_LEARNING_RATE;
    private @Nullable ISchedule learningRateSchedule;
    private double momentum = DEFAULT_NESTEROV_MOMENTUM;
    private @Nullable ISchedule momentumISchedule;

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

    /** Sets the momentum. */
    public Builder momentum(double momentum) {
      this.momentum = momentum;
      return this;
    }

    /** Sets the schedule of the momentum. */
    public Builder momentumISchedule(@Nullable ISchedule momentumISchedule) {
      this.momentumISchedule = momentumISchedule;
      return this;
    }

    /** Returns a new optimiser. */
    public Nesterovs build() {
      return new Nesterovs(
          "build", learningRate, learningRateSchedule, momentum, momentumISchedule);
    }
  }
}
