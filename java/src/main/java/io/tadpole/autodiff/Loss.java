package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import java.util.Arrays;
import java.util.List;

/** The value of each loss variable, summed over its elements. */
public final class Loss {
  private final List<String> names;
  private final double[] values;

  Loss(List<String> names, double[] values) {
    this.names = names;
    this.values = values;
  }

  /** Returns the names of the loss variables. */
  public List<String> lossNames() {
    return names;
  }

  /** Returns a new list of their values. */
  public double[] lossValues() {
    return values.clone();
  }

  /** The same as {@link #lossNames}. */
  public List<String> getLossNames() {
    return names;
  }

  /** The same as {@link #lossValues}. */
  public double[] getLosses() {
    return lossValues();
  }

  /** Returns the number of loss variables. */
  public int numLosses() {
    return values.length;
  }

  /** Returns the value of one. */
  public double getLoss(String name) {
    return get("getLoss", name);
  }

  double get(String op, String name) {
    if (!names.contains(required(op, name))) {
      throw new IllegalArgumentException(
          op + ": \"" + name + "\" is not among the losses " + names + ".");
    }
    return values[names.indexOf(name)];
  }

  /** Returns the sum of them all. */
  public double totalLoss() {
    return Arrays.stream(values).sum();
  }

  /**
   * Returns the mean of {@code count} losses, given that this is the mean of all but {@code last}.
   */
  Loss meanWith(Loss last, long count) {
    double[] mean = new double[values.length];
    Arrays.setAll(mean, i -> values[i] * (1 - 1.0 / count) + last.get("fit", names.get(i)) / count);
    return new Loss(names, mean);
  }

  @Override
  public String toString() {
    return "Loss" + names + " = " + Arrays.toString(values);
  }
}
