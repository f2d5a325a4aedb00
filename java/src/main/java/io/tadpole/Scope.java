package io.tadpole;

import static io.tadpole.Engine.value;

import io.tadpole.internal.memory.Region;
import org.jspecify.annotations.Nullable;

/**
 * Closes, when it ends, every array that was made inside it. Scopes nest. One from {@link
 * Nd4j#scope} belongs to its thread, and one from {@link Nd4j#taskScope} to none.
 */
public final class Scope implements AutoCloseable {
  private final Region region;

  Scope(Region region) {
    this.region = region;
  }

  /** A thread's stay inside a scope. */
  public static final class Visit implements AutoCloseable {
    private final Thread thread = Thread.currentThread();
    private final @Nullable Region previous;
    private boolean left;

    private Visit(@Nullable Region previous) {
      this.previous = previous;
    }

    /** Takes the thread back to where it was, and closes no array. A second call does nothing. */
    @Override
    public void close() {
      if (thread != Thread.currentThread()) {
        throw new IllegalStateException(
            "close: the thread " + thread.getName() + " entered the scope, and must leave it.");
      }
      if (!left) {
        left = true;
        Region.returnTo(previous);
      }
    }
  }

  /**
   * Makes this thread's new arrays join this scope until the result is closed. Once the scope has
   * ended, they join the one around it, if any.
   */
  public Visit enter() {
    return new Visit(region.enter("enter"));
  }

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
