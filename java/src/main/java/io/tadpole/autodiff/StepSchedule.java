package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** {@code initialValue * decayRate^floor(i / step)}. */
public record StepSchedule(
    ScheduleType scheduleType, double initialValue, double decayRate, double step)
    implements ISchedule {
  /** Makes the schedule. */
  public StepSchedule {
    required("StepSchedule", scheduleType);
    ScheduleType.checkLength("StepSchedule", "step", step);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    return initialValue * Math.pow(decayRate, Math.floor(i / step));
  }
}
