package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/** {@code initialValue / (1 + exp(-gamma * (i - stepSize)))}, which falls if gamma is negative. */
public record SigmoidSchedule(
    ScheduleType scheduleType, double initialValue, double gamma, int stepSize)
    implements ISchedule {
  /** Makes the schedule. */
  public SigmoidSchedule {
    required("SigmoidSchedule", scheduleType);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    return initialValue / (1 + Math.exp(-gamma * ((double) i - stepSize)));
  }
}
