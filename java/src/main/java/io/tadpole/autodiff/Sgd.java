package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import org.jspecify.annotations.Nullable;

/** Plain gradient descent: a step is the gradient times the learning rate. */
public final class Sgd extends RatedUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_SGD_LR = 1e-3;

  /** Makes the optimiser with the default rate. */
  public Sgd() {
    this("Sgd", DEFAULT_SGD_LR, null);
  }

  /** Makes the optimiser. */
  public Sgd(double learningRate) {
    this("Sgd", learningRate, null);
  }

  /** Makes the optimiser with a scheduled rate. */
  public Sgd(ISchedule schedule) {
    this("Sgd", DEFAULT_SGD_LR, required("Sgd", schedule));
  }

  private Sgd(String op, double learningRate, @Nullable ISchedule schedule) {
    super(op, UpdateRule.SGD, learningRate, schedule);
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, rate(op, iteration, epoch), 0, 0, 0, count);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private double learningRate = DEFAULT_SGD_LR;
    private @Nullable ISchedule learningRateSchedule;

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

    /** Returns a new optimiser. */
    public Sgd build() {
      return new Sgd("build", learningRate, learningRateSchedule);
    }
  }
}
