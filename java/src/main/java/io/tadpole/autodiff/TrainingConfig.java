package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import org.jspecify.annotations.Nullable;

/** How {@link SameDiff#fit} changes the variables. */
public final class TrainingConfig {
  final IUpdater updater;
  final double l1;
  final double l2;

  private TrainingConfig(IUpdater updater, double l1, double l2) {
    this.updater = updater;
    this.l1 = l1;
    this.l2 = l2;
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the optimiser. */
  public IUpdater getUpdater() {
    return updater;
  }

  static double nonNegative(String op, String what, double value) {
    if (!(value >= 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(
          op + ": the " + what + " is " + value + ". Give a finite number that is not negative.");
    }
    return value;
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private @Nullable IUpdater updater;
    private double l1;
    private double l2;

    /** Makes a builder with no optimiser and no regularisation. */
    public Builder() {}

    /** Sets the optimiser, which is required. */
    public Builder updater(IUpdater updater) {
      this.updater = required("updater", updater);
      return this;
    }

    /** Adds {@code l1} times each variable's sign to its gradient. */
    public Builder l1(double l1) {
      this.l1 = nonNegative("l1", "coefficient", l1);
      return this;
    }

    /** Adds {@code l2} times each variable to its gradient. */
    public Builder l2(double l2) {
      this.l2 = nonNegative("l2", "coefficient", l2);
      return this;
    }

    /** Returns the settings. */
    public TrainingConfig build() {
      if (updater == null) {
        throw new IllegalStateException(
            "build: there is no optimiser. Call updater first, with an Adam or an Sgd.");
      }
      return new TrainingConfig(updater, l1, l2);
    }
  }
}
