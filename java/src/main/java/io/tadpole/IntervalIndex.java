package io.tadpole;

import io.tadpole.internal.Caller;

/**
 * Evenly spaced positions of an axis. Bounds are never clamped.
 *
 * @param offset the first position
 * @param stride the distance between positions
 * @param end the end, which is left out
 */
public record IntervalIndex(long offset, long stride, long end) implements INDArrayIndex {
  /** Refuses a stride below 1, and bounds that are negative or out of order. */
  public IntervalIndex {
    if (stride < 1) {
      throw new IllegalArgumentException(
          Caller.named(
              "interval: the stride, the middle argument, is "
                  + stride
                  + ". Use 1 or more, and flip for a reversed view."));
    }
    if (offset < 0 || offset > end) {
      throw new IllegalArgumentException(
          Caller.named(
              "interval: the interval from "
                  + offset
                  + " to "
                  + end
                  + " needs 0 <= begin <= end."));
    }
  }

  @Override
  public long length() {
    return -Math.floorDiv(offset - end, stride);
  }

  @Override
  public boolean isInterval() {
    return true;
  }
}
