package io.tadpole;

import static io.tadpole.Engine.value;

import io.tadpole.internal.memory.Region;

/**
 * Closes, when it ends, every array that its thread made while it was open. Scopes nest, and belong
 * to one thread. See {@link Nd4j#scope}.
 */
public final class Scope implements AutoCloseable {
  private final Region region = Region.open();

  Scope() {}

  /**
   * Hands the storage of {@code array} to the enclosing scope, or to none, and returns the same
   * array.
   */
  public INDArray keep(INDArray array) {
    region.keep("keep", value("keep", array).storage());
    return array;
  }

  /**
   * Closes the arrays of this scope and of any still open inside it. A second call does nothing.
   */
  @Override
  public void close() {
    region.end("close");
  }
}
