package io.tadpole.autodiff;

/** What a schedule counts. */
public enum ScheduleType {
  /** Steps. */
  ITERATION,
  /** Passes over the data. */
  EPOCH;

  int of(int iteration, int epoch) {
    return this == ITERATION ? iteration : epoch;
  }

  static void checkLength(String op, String what, double length) {
    if (!(length > 0)) {
      throw new IllegalArgumentException(
          op + ": the " + what + " is " + length + ". Give more than 0.");
    }
  }
}
