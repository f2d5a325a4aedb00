package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Slice;
import org.jspecify.annotations.Nullable;

/**
 * What {@link SDVariable#get} takes from one axis. As in Python, negative bounds count from the
 * end, bounds are clamped, and null leaves one open.
 */
public final class SDIndex {
  final Slice slice;

  private SDIndex(Slice slice) {
    this.slice = slice;
  }

  /** Returns the index of a whole axis. */
  public static SDIndex all() {
    return range(null, 1, null);
  }

  /** Returns the index of one position. Its axis is dropped. */
  public static SDIndex point(long index) {
    return point(index, false);
  }

  /** Returns the index of one position, whose axis stays if {@code keepDim} is set. */
  public static SDIndex point(long index, boolean keepDim) {
    return new SDIndex(new Slice(index, keepDim, 0, 1, 0));
  }

  /** Returns the index from {@code begin} up to but not including {@code end}. */
  public static SDIndex interval(@Nullable Integer begin, @Nullable Integer end) {
    return range(begin, 1, end);
  }

  /** Returns the index from {@code begin} up to but not including {@code end}. */
  public static SDIndex interval(@Nullable Long begin, @Nullable Long end) {
    return range(begin, 1, end);
  }

  /**
   * Returns the index of every {@code stride}th position from {@code begin} up to but not including
   * {@code end}.
   */
  public static SDIndex interval(@Nullable Integer begin, Integer stride, @Nullable Integer end) {
    return range(begin, required("interval", stride), end);
  }

  /**
   * Returns the index of every {@code stride}th position from {@code begin} up to but not including
   * {@code end}.
   */
  public static SDIndex interval(@Nullable Long begin, Long stride, @Nullable Long end) {
    return range(begin, required("interval", stride), end);
  }

  private static SDIndex range(@Nullable Number begin, long stride, @Nullable Number end) {
    if (stride < 1) {
      throw new IllegalArgumentException(
          "interval: the stride, the middle argument, is "
              + stride
              + ". Use 1 or more, and SameDiff.reverse to run backwards.");
    }
    long first = begin == null ? 0 : begin.longValue();
    return new SDIndex(
        new Slice(null, true, first, stride, end == null ? Long.MAX_VALUE : end.longValue()));
  }
}
