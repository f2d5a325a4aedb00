package io.tadpole;

/** Sorting. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Sorting extends Aggregation permits LinearAlgebra {
  Sorting() {}
}
