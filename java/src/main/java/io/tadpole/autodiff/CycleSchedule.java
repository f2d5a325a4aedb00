package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

/**
 * In each cycle the value climbs to its maximum, falls back, and then decays for the last {@code
 * annealingLength}.
 */
public record CycleSchedule(
    ScheduleType scheduleType,
    double initialLearningRate,
    double maxLearningRate,
    int cycleLength,
    int annealingLength,
    double annealingDecay)
    implements ISchedule {
  /** Makes the schedule. */
  public CycleSchedule {
    required("CycleSchedule", scheduleType);
    ScheduleType.checkLength("CycleSchedule", "length of a cycle", cycleLength);
  }

  /**
   * Makes one that starts at a tenth of the maximum, and decays by tenths for a tenth of a cycle.
   */
  public CycleSchedule(ScheduleType scheduleType, double maxLearningRate, int cycleLength) {
    this(
        scheduleType,
        maxLearningRate / 10,
        maxLearningRate,
        cycleLength,
        (int) Math.round(cycleLength * 0.1),
        0.1);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = scheduleType.of(iteration, epoch);
    int at = Math.floorMod(i, cycleLength);
    int climb = (cycleLength - annealingLength) / 2;
    if (at >= 2 * climb) {
      return initialLearningRate * Math.pow(annealingDecay, annealingLength - (cycleLength - at));
    }
    return maxLearningRate - (maxLearningRate - initialLearningRate) * Math.abs(at - climb) / climb;
  }
}
