package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** {@code initialValue * (1 - i / maxIter)^power}, and 0 from {@code maxIter} on. */
public record PolySchedule(
    ScheduleType scheduleType, double initialValue, double power, int maxIter)
    implements ISchedule {
  /** Makes the schedule. */
  public PolySchedule {
    required("PolySchedule", scheduleType);
    ScheduleType.checkLength("PolySchedule", "length", maxIter);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    return i >= maxIter ? 0 : initialValue * Math.pow(1 - (double) i / maxIter, power);
  }
}
