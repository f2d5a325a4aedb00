package io.tadpole;

/**
 * Reductions, and the math and nn namespaces. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Aggregation extends Sampling permits Sorting {
  Aggregation() {}
}
