package io.tadpole;

/**
 * Joining, splitting and rearranging arrays. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Joining extends Creation permits Sampling {
  Joining() {}
}
