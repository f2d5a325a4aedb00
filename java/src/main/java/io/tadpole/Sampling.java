package io.tadpole;

/** Random arrays. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Sampling extends Joining permits Aggregation {
  Sampling() {}
}
