package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What {@link SDVariable#get} takes from one axis. As in Python, negative bounds count from the
 * end, bounds are clamped, and null leaves one open.
 */
public final class SDIndex {
  /** The axis's size is known only once the graph runs. */
  private final LongFunction<INDArrayIndex> forSize;

  private SDIndex(LongFunction<INDArrayIndex> forSize) {
    this.forSize = forSize;
  }

  INDArrayIndex resolve(long size) {
    return forSize.apply(size);
  }

  /** Returns the index of a whole axis. */
  public static SDIndex all() {
    return new SDIndex(size -> NDArrayIndex.all());
  }

  /** Returns the index of one position. Its axis is dropped. */
  public static SDIndex point(long index) {
    return new SDIndex(size -> NDArrayIndex.point(index));
  }

  /** Returns the index of one position, whose axis stays if {@code keepDim} is set. */
  public static SDIndex point(long index, boolean keepDim) {
    if (!keepDim) {
      return point(index);
    }
    return new SDIndex(
        size -> {
          long position = index < 0 ? index + size : index;
          if (position < 0) {
            throw new IllegalArgumentException(
                "point: the index " + index + " is outside an axis of the size " + size + ".");
          }
          return NDArrayIndex.interval(position, position + 1);
        });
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
    return new SDIndex(
        size -> {
          long first = begin == null ? 0 : clamp(begin.longValue(), size);
          return NDArrayIndex.interval(
              first, stride, Math.max(first, end == null ? size : clamp(end.longValue(), size)));
        });
  }

  private static long clamp(long bound, long size) {
    return bound < 0 ? Math.max(0, bound + size) : Math.min(bound, size);
  }
}
