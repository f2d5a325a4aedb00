package io.tadpole;

/** How ND4J sizes a workspace. It has no effect: the engine pools memory by itself. */
public enum AllocationPolicy {
  /** Exactly the size asked for. */
  STRICT,
  /** With room to spare. */
  OVERALLOCATE
}
