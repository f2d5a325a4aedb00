package io.tadpole;

/**
 * ND4J's executioner and workspaces. Call these through {@link Nd4j}; this class only groups them.
 */
public abstract sealed class Execution extends LinearAlgebra permits Serialization {
  Execution() {}
}
