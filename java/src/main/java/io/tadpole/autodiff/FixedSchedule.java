package io.tadpole.autodiff;

/** A value that never changes. */
public record FixedSchedule(double value) implements ISchedule {
  @Override
  public double valueAt(int iteration, int epoch) {
    return value;
  }
}
