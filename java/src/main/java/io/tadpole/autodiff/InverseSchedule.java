package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** {@code initialValue / (1 + gamma * i)^power}. */
public record InverseSchedule(
    ScheduleType scheduleType, double initialValue, double gamma, double power)
    implements ISchedule {
  /** Makes the schedule. */
  public InverseSchedule {
    required("InverseSchedule", scheduleType);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    return initialValue / Math.pow(1 + gamma * i, power);
  }
}
