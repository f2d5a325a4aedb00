package io.tadpole;

/**
 * When ND4J measures the size that a workspace needs. It has no effect: the engine pools memory by
 * itself.
 */
public enum LearningPolicy {
  /** In the first pass. */
  FIRST_LOOP,
  /** Over several passes. */
  OVER_TIME,
  /** Never. */
  NONE
}
