package io.tadpole;

import io.tadpole.internal.Bridge;

/** Makes the indices that {@link INDArray#get} takes. They are immutable. */
public final class NDArrayIndex implements INDArrayIndex {
  // The engine takes three words for each index: an interval, or a step of 0 with a kind and a
  // point.
  private final long first;
  private final long step;
  private final long last;

  private NDArrayIndex(long first, long step, long last) {
    this.first = first;
    this.step = step;
    this.last = last;
  }

  /** Returns the index of a whole axis. */
  public static INDArrayIndex all() {
    return new NDArrayIndex(0, 0, 0);
  }

  /** Returns the index of one position, negative from the end. Its axis is dropped. */
  public static INDArrayIndex point(long index) {
    return new NDArrayIndex(1, 0, index);
  }

  /** Returns the index that adds an axis of size 1. */
  public static INDArrayIndex newAxis() {
    return new NDArrayIndex(2, 0, 0);
  }

  /** Returns the index from {@code begin} up to but not including {@code end}. */
  public static INDArrayIndex interval(long begin, long end) {
    return interval(begin, 1, end, false);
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
    if (stride < 1) {
      throw new IllegalArgumentException(
          "interval: the stride, the middle argument, is "
              + stride
              + ". Use 1 or more, and flip for a reversed view.");
    }
    return new NDArrayIndex(
        begin, stride, inclusive && end >= 0 && end < Long.MAX_VALUE ? end + 1 : end);
  }

  static long[] encode(String op, INDArrayIndex[] indices) {
    long[] words = new long[3 * Bridge.required(op, indices).length];
    for (int i = 0; i < indices.length; i++) {
      NDArrayIndex index = (NDArrayIndex) Bridge.required(op, indices[i]);
      words[3 * i] = index.first;
      words[3 * i + 1] = index.step;
      words[3 * i + 2] = index.last;
    }
    return words;
  }
}
