package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.IndexKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the indices that {@link INDArray#get} and {@link INDArray#put} take. */
public final class NDArrayIndex {
  private static final INDArrayIndex ALL = new NDArrayIndexAll();

  /** One for each axis that an array can lose, and one for each that it can gain. */
  private static final int MOST_INDICES = 64;

  private NDArrayIndex() {}

  /** Returns the index of a whole axis. */
  public static INDArrayIndex all() {
    return ALL;
  }

  /** Returns the index of one position, negative from the end. Its axis is dropped. */
  public static INDArrayIndex point(long index) {
    return new PointIndex(index);
  }

  /** Returns the index that adds an axis of size 1. */
  public static INDArrayIndex newAxis() {
    return new NewAxis();
  }

  /** Returns the index of listed positions. Several such indices choose their cross product. */
  public static INDArrayIndex indices(long... positions) {
    return new SpecifiedIndex(required("indices", positions));
  }

  /** Returns the index of listed positions. Several such indices choose their cross product. */
  public static INDArrayIndex indices(int... positions) {
    return new SpecifiedIndex(required("indices", positions));
  }

  /**
   * Returns the index from {@code begin} up to but not including {@code end}. A negative begin
   * counts from the end of the axis, and any negative end is that end.
   *
   * <p>For NumPy's answer, use {@code Np.get}: see "For NumPy users" in the manual.
   */
  public static INDArrayIndex interval(long begin, long end) {
    return interval(begin, 1L, end, false);
  }

  /**
   * Returns the index from {@code begin} up to but not including {@code end}. A negative begin
   * counts from the end of the axis, and any negative end is that end.
   *
   * <p>For NumPy's answer, use {@code Np.get}: see "For NumPy users" in the manual.
   */
  public static INDArrayIndex interval(int begin, int end) {
    return interval(begin, 1L, end, false);
  }

  /**
   * Returns the index from {@code begin} to {@code end}, which is included if {@code inclusive} is
   * set.
   */
  public static INDArrayIndex interval(long begin, long end, boolean inclusive) {
    return interval(begin, 1, end, inclusive);
  }

  /**
   * Returns the index of every {@code stride}th position from {@code begin} up to but not including
   * {@code end}.
   */
  public static INDArrayIndex interval(long begin, long stride, long end) {
    return interval(begin, stride, end, false);
  }

  /**
   * Returns the index of every {@code stride}th position from {@code begin} to {@code end}, which
   * is included if {@code inclusive} is set.
   */
  public static INDArrayIndex interval(long begin, long stride, long end, boolean inclusive) {
    return bounded(begin, stride, end < 0 ? IntervalIndex.TO_THE_END : end, inclusive);
  }

  private static INDArrayIndex bounded(long begin, long stride, long end, boolean inclusive) {
    if (end >= 0 && begin > end) {
      throw IntervalIndex.backwards("interval", begin, end);
    }
    long past = inclusive && end >= 0 && end < Long.MAX_VALUE ? end + 1 : end;
    IntervalIndex.check("interval", begin, stride, past);
    return new IntervalIndex(begin, stride, past);
  }

  /**
   * Returns the index of every {@code stride}th position from {@code begin} to {@code end}, which
   * is included if {@code inclusive} is set.
   */
  public static INDArrayIndex interval(int begin, int stride, int end, boolean inclusive) {
    return interval((long) begin, stride, end, inclusive);
  }

  /** Returns an interval of an axis of {@code size}, from whose end negative bounds count. */
  public static INDArrayIndex interval(long begin, long stride, long end, long size) {
    return interval(begin, stride, end, size, false);
  }

  /** Returns an interval of an axis of {@code size}, from whose end negative bounds count. */
  public static INDArrayIndex interval(
      long begin, long stride, long end, long size, boolean inclusive) {
    if (size < 0 || begin < -size) {
      throw new IllegalArgumentException(
          "interval: the begin " + begin + " is outside an axis of the size " + size + ".");
    }
    return bounded(begin < 0 ? begin + size : begin, stride, end < 0 ? end + size : end, inclusive);
  }

  /** Returns a point for each position. */
  public static INDArrayIndex[] indexesFor(long... positions) {
    return Arrays.stream(required("indexesFor", positions))
        .mapToObj(PointIndex::new)
        .toArray(INDArrayIndex[]::new);
  }

  /** Returns {@code all()} for each axis of the array. */
  public static INDArrayIndex[] allFor(INDArray array) {
    return nTimes(all(), required("allFor", array).rank());
  }

  /** Returns {@code count} times the same index. */
  public static INDArrayIndex[] nTimes(INDArrayIndex index, int count) {
    if (count < 0 || count > MOST_INDICES) {
      throw new IllegalArgumentException(
          "nTimes: the count " + count + " is not from 0 to " + MOST_INDICES + ".");
    }
    return Collections.nCopies(count, required("nTimes", index)).toArray(new INDArrayIndex[0]);
  }

  /** Returns for each size the interval from 0 up to it. */
  public static INDArrayIndex[] createCoveringShape(long[] shape) {
    return Caller.as(
        "createCoveringShape",
        () ->
            Arrays.stream(required("createCoveringShape", shape))
                .mapToObj(size -> interval(0, size))
                .toArray(INDArrayIndex[]::new));
  }

  /** Returns for each size the interval from 0 up to it. */
  public static INDArrayIndex[] createCoveringShape(int[] shape) {
    return createCoveringShape(toLongs("createCoveringShape", shape));
  }

  /** Returns the engine's four words for each index. A list of positions counts as all. */
  static long[] encode(String op, INDArrayIndex[] indices) {
    long[] words = new long[4 * required(op, indices).length];
    for (int i = 0; i < indices.length; i++) {
      INDArrayIndex index = required(op, indices[i]);
      IndexKind kind = index instanceof NewAxis ? IndexKind.NEW_AXIS : IndexKind.ALL;
      if (index instanceof IntervalIndex interval) {
        kind = IndexKind.INTERVAL;
        words[4 * i + 1] = interval.offset();
        words[4 * i + 2] = interval.stride();
        words[4 * i + 3] = interval.end();
      } else if (index instanceof PointIndex point) {
        kind = IndexKind.POINT;
        words[4 * i + 1] = point.offset();
      }
      words[4 * i] = kind.ordinal();
    }
    return words;
  }

  static boolean anyListed(INDArrayIndex[] indices) {
    for (INDArrayIndex index : indices) {
      if (index instanceof SpecifiedIndex) {
        return true;
      }
    }
    return false;
  }

  static List<long @Nullable []> lists(INDArrayIndex[] indices) {
    List<long @Nullable []> lists = new ArrayList<>();
    for (INDArrayIndex index : indices) {
      lists.add(index instanceof SpecifiedIndex listed ? listed.getIndexes() : null);
    }
    return lists;
  }
}
