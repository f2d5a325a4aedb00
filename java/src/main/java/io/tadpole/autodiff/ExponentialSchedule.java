package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** {@code initialValue * gamma^i}. */
public record ExponentialSchedule(ScheduleType scheduleType, double initialValue, double gamma)
    implements ISchedule {
  /** Makes the schedule. */
  public ExponentialSchedule {
    required("ExponentialSchedule", scheduleType);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    return initialValue * Math.pow(gamma, i);
  }
}
