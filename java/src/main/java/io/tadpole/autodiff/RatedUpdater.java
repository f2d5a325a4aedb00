package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;

import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** An optimiser with a learning rate, which a schedule may set. */
public abstract sealed class RatedUpdater extends BaseUpdater
    permits Sgd, Nesterovs, AdaGrad, RmsProp, MomentUpdater {
  private double learningRate;
  private @Nullable ISchedule schedule;

  RatedUpdater(String op, UpdateRule rule, double learningRate, @Nullable ISchedule schedule) {
    super(rule);
    this.learningRate = nonNegative(op, "learning rate", learningRate);
    this.schedule = schedule;
  }

  /** Returns the learning rate that holds while there is no schedule. */
  public double getLearningRate() {
    return learningRate;
  }

  @Override
  public double getLearningRate(int iteration, int epoch) {
    return schedule == null ? learningRate : schedule.valueAt(iteration, epoch);
  }

  @Override
  public boolean hasLearningRate() {
    return true;
  }

  /** Sets the learning rate, from the next update on. A schedule comes before it. */
  public void setLearningRate(double learningRate) {
    this.learningRate = nonNegative("setLearningRate", "learning rate", learningRate);
  }

  /** Returns the schedule of the learning rate, or null. */
  public @Nullable ISchedule getLearningRateSchedule() {
    return schedule;
  }

  /** Sets the schedule of the learning rate, or with null removes it. */
  public void setLearningRateSchedule(@Nullable ISchedule schedule) {
    this.schedule = schedule;
  }

  final double rate(String op, int iteration, int epoch) {
    return nonNegative(op, "scheduled learning rate", getLearningRate(iteration, epoch));
  }
}
