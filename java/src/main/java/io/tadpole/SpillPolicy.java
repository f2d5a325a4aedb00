package io.tadpole;

/** What ND4J does when a workspace is full. It has no effect: a workspace here has no size. */
public enum SpillPolicy {
  /** Allocates elsewhere. */
  EXTERNAL,
  /** Grows. */
  REALLOCATE,
  /** Throws. */
  FAIL
}
