package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adam and its kin, which keep running means of the gradient and of its size. */
public abstract sealed class MomentUpdater extends RatedUpdater
    permits Adam, AdaMax, Nadam, AMSGrad, AdaBelief {
  private final double beta1;
  private final double beta2;
  private final double epsilon;

  MomentUpdater(String op, UpdateRule rule, Builder<?> settings) {
    super(op, rule, settings.learningRate, settings.learningRateSchedule);
    beta1 = decay(op, settings.beta1);
    beta2 = decay(op, settings.beta2);
    epsilon = nonNegative(op, "epsilon", settings.epsilon);
  }

  /** Returns the decay of the mean. */
  public double getBeta1() {
    return beta1;
  }

  /** Returns the decay of the mean square. */
  public double getBeta2() {
    return beta2;
  }

  /** Returns what keeps the divisor from zero. */
  public double getEpsilon() {
    return epsilon;
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, rate(op, iteration, epoch), beta1, beta2, epsilon, count);
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder<T extends MomentUpdater> {
    private double learningRate = Adam.DEFAULT_ADAM_LEARNING_RATE;
    private @Nullable ISchedule learningRateSchedule;
    private double beta1 = Adam.DEFAULT_ADAM_BETA1_MEAN_DECAY;
    private double beta2 = Adam.DEFAULT_ADAM_BETA2_VAR_DECAY;
    private double epsilon;
    private final Function<Builder<T>, T> maker;

    Builder(double epsilon, Function<Builder<T>, T> maker) {
      this.epsilon = epsilon;
      this.maker = maker;
    }

    /** Sets the learning rate. */
    public Builder<T> learningRate(double learningRate) {
      this.learningRate = learningRate;
      return this;
    }

    /** Sets the schedule of the learning rate. */
    public Builder<T> learningRateSchedule(@Nullable ISchedule learningRateSchedule) {
      this.learningRateSchedule = learningRateSchedule;
      return this;
    }

    /** Sets the decay of the mean. */
    public Builder<T> beta1(double beta1) {
      this.beta1 = beta1;
      return this;
    }

    /** Sets the decay of the mean square. */
    public Builder<T> beta2(double beta2) {
      this.beta2 = beta2;
      return this;
    }

    /** Sets what keeps the divisor from zero. */
    public Builder<T> epsilon(double epsilon) {
      this.epsilon = epsilon;
      return this;
    }

    /** Returns a new optimiser. */
    public T build() {
      return maker.apply(this);
    }
  }
}
