package io.tadpole;

import io.tadpole.internal.Caller;

/**
 * Evenly spaced positions of an axis. Bounds are never clamped.
 *
 * @param offset the first position, negative from the end
 * @param stride the distance between positions
 * @param end the end, which is left out, or {@code Long.MIN_VALUE} for that of the axis
 */
public record IntervalIndex(long offset, long stride, long end) implements INDArrayIndex {
  static final long TO_THE_END = Long.MIN_VALUE;

  /** Refuses a stride below 1, and an end before the first position. */
  public IntervalIndex {
    check("IntervalIndex", offset, stride, end);
  }

  static void check(String op, long offset, long stride, long end) {
    if (stride < 1) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the stride, the middle argument, is "
              + stride
              + ". Use 1 or more, and flip for a reversed view.");
    }
    if (end != TO_THE_END && end < Math.max(offset, 0)) {
      throw backwards(op, offset, end);
    }
  }

  static IllegalArgumentException backwards(String op, long begin, long end) {
    return new IllegalArgumentException(
        Caller.name(op)
            + ": the interval from "
            + begin
            + " to "
            + end
            + " ends before it begins.");
  }

  /** Returns the number of positions, or -1 if that depends on the size of the axis. */
  @Override
  public long length() {
    return offset < 0 || end == TO_THE_END ? -1 : -Math.floorDiv(offset - end, stride);
  }

  @Override
  public boolean isInterval() {
    return true;
  }
}
