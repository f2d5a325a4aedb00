package io.tadpole;

/**
 * Matrix products and linear algebra. Call these through {@link Nd4j}; this class only groups them.
 */
public abstract sealed class LinearAlgebra extends Sorting permits Execution {
  LinearAlgebra() {}
}
