package io.tadpole;

import io.tadpole.internal.Caller;

/**
 * Evenly spaced positions of an axis. Bounds are never clamped.
 *
 * @param offset the first position
 * @param stride the distance between positions
 * @param end the end, which is left out, or {@code Long.MIN_VALUE} for that of the axis
 */
public record IntervalIndex(long offset, long stride, long end) implements INDArrayIndex {
  static final long TO_THE_END = Long.MIN_VALUE;

  /** Refuses a stride below 1, and bounds that are negative or out of order. */
  public IntervalIndex {
    if (stride < 1) {
      throw new IllegalArgumentException(
          Caller.named(
              "interval: the stride, the middle argument, is "
                  + stride
                  + ". Use 1 or more, and flip for a reversed view."));
    }
    if (offset < 0 || (offset > end && end != TO_THE_END)) {
      throw new IllegalArgumentException(
          Caller.named(
              "interval: the interval from "
                  + offset
                  + " to "
                  + end
                  + " needs 0 <= begin <= end."));
    }
  }

  /** Returns the number of positions, or -1 if the interval runs to the end of the axis. */
  @Override
  public long length() {
    return end == TO_THE_END ? -1 : -Math.floorDiv(offset - end, stride);
  }

  @Override
  public boolean isInterval() {
    return true;
  }
}
