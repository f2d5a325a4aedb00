package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;

/** AdaDelta, which needs no learning rate: the size of its earlier steps takes that place. */
public final class AdaDelta extends BaseUpdater {
  /** The decay unless one is given. */
  public static final double DEFAULT_ADADELTA_RHO = 0.95;

  /** Epsilon unless one is given. */
  public static final double DEFAULT_ADADELTA_EPSILON = 1e-6;

  private final double rho;
  private final double epsilon;

  /** Makes the optimiser with the defaults. */
  public AdaDelta() {
    this("AdaDelta", DEFAULT_ADADELTA_RHO, DEFAULT_ADADELTA_EPSILON);
  }

  /** Makes the optimiser. */
  public AdaDelta(double rho, double epsilon) {
    this("AdaDelta", rho, epsilon);
  }

  private AdaDelta(String op, double rho, double epsilon) {
    super(UpdateRule.ADA_DELTA);
    this.rho = decay(op, rho);
    this.epsilon = nonNegative(op, "epsilon", epsilon);
  }

  /** Returns the decay of both mean squares. */
  public double getRho() {
    return rho;
  }

  /** Returns what keeps the divisor from zero. */
  public double getEpsilon() {
    return epsilon;
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, 1, 0, rho, epsilon, count);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private double rho = DEFAULT_ADADELTA_RHO;
    private double epsilon = DEFAULT_ADADELTA_EPSILON;

    /** Makes a builder with the defaults. */
    public Builder() {}

    /** Sets the decay of both mean squares. */
    public Builder rho(double rho) {
      this.rho = rho;
      return this;
    }

    /** Sets what keeps the divisor from zero. */
    public Builder epsilon(double epsilon) {
      this.epsilon = epsilon;
      return this;
    }

    /** Returns a new optimiser. */
    public AdaDelta build() {
      return new AdaDelta("build", rho, epsilon);
    }
  }
}
