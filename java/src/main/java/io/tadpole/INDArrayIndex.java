package io.tadpole;

/** What to take from one axis. {@link NDArrayIndex} makes these, and they are immutable. */
public sealed interface INDArrayIndex
    permits PointIndex, IntervalIndex, NDArrayIndexAll, NewAxis, SpecifiedIndex {
  /** Returns the first position. */
  default long offset() {
    return 0;
  }

  /**
   * Returns the position at which the index ends; only an interval leaves it out. 0 if the array
   * decides it.
   */
  default long end() {
    return 0;
  }

  /** Returns the number of positions, or 0 if the array decides it. */
  default long length() {
    return 0;
  }

  /** Returns the distance between positions. */
  default long stride() {
    return 1;
  }

  /** Returns whether this is an interval or a whole axis. */
  default boolean isInterval() {
    return false;
  }

  /** Returns {@code this}, which never changes. */
  default INDArrayIndex dup() {
    return this;
  }
}
