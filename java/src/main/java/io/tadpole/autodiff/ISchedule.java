package io.tadpole.autodiff;

/** A value, such as a learning rate, that changes as training goes on. */
@FunctionalInterface
public interface ISchedule {
  /** Returns the value after this many steps and this many epochs. */
  double valueAt(int iteration, int epoch);
}
