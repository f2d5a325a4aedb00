package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/**
 * A warm-up: another schedule, scaled up to its full value over the first {@code numIter} steps.
 */
public record RampSchedule(ISchedule baseSchedule, int numIter) implements ISchedule {
  /** Makes the schedule. */
  public RampSchedule {
    required("RampSchedule", baseSchedule);
    ScheduleType.checkLength("RampSchedule", "length", numIter);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    return baseSchedule.valueAt(iteration, epoch) * Math.min(1, (iteration + 1.0) / numIter);
  }
}
