package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Each value holds from its key up to the next key. */
public record MapSchedule(ScheduleType scheduleType, Map<Integer, Double> values)
    implements ISchedule {
  /** Makes the schedule from a copy of {@code values}, which has the key 0. */
  public MapSchedule {
    required("MapSchedule", scheduleType);
    values = sorted("MapSchedule", values);
  }

  private static Map<Integer, Double> sorted(String op, Map<Integer, Double> values) {
    TreeMap<Integer, Double> sorted = new TreeMap<>();
    required(op, values)
        .forEach((key, value) -> sorted.put(required(op, key), required(op, value)));
    if (!sorted.containsKey(0)) {
      throw new IllegalArgumentException(
          op + ": the keys are " + sorted.keySet() + ". Give a value for 0 too.");
    }
    return Collections.unmodifiableNavigableMap(sorted);
  }

  @Override
  public double valueAt(int iteration, int epoch) {
    int i = Math.max(0, scheduleType.of(iteration, epoch));
    return ((NavigableMap<Integer, Double>) values).floorEntry(i).getValue();
  }

  /** Collects the values. */
  public static final class Builder {
    private final ScheduleType scheduleType;
    private final Map<Integer, Double> values = new HashMap<>();

    /** Makes a builder with no values. */
    public Builder(ScheduleType scheduleType) {
      this.scheduleType = required("Builder", scheduleType);
    }

    /** Sets the value from {@code position} on, and returns {@code this}. */
    public Builder add(int position, double value) {
      values.put(position, value);
      return this;
    }

    /** Returns a new schedule. */
    public MapSchedule build() {
      return new MapSchedule(scheduleType, sorted("build", values));
    }
  }
}
