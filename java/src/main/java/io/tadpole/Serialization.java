package io.tadpole;

/** Reading and writing arrays. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Serialization extends Execution permits Nd4j {
  Serialization() {}
}
