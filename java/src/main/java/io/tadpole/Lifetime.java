package io.tadpole;

import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Region;
import io.tadpole.internal.memory.Storage;

/**
 * Releasing memory early. None of this is needed: an array's memory goes when the array and its
 * views are unreachable.
 */
public sealed interface Lifetime extends AutoCloseable permits INDArray {
  /**
   * Releases this array's memory now; using it or a view of it afterwards is an {@link
   * IllegalStateException}. On a view, on an empty array, or a second time, it does nothing.
   */
  @Override
  default void close() {
    Handle.valueOf(this).close();
  }

  /** Returns whether this array is open and owns its storage. */
  default boolean closeable() {
    return !Handle.valueOf(this).isView() && !wasClosed();
  }

  /** Returns whether the storage was closed, directly or by its scope. */
  default boolean wasClosed() {
    return Handle.valueOf(this).storage().isClosed();
  }

  /** Takes the storage out of any scope, without a copy, and returns {@code this}. */
  default INDArray detach() {
    Storage storage = Handle.valueOf(this).storage();
    storage.checkOpen("detach");
    storage.join(null);
    return (INDArray) this;
  }

  /** Returns whether the storage belongs to a scope. */
  default boolean isAttached() {
    return Handle.valueOf(this).storage().region() != null;
  }

  /** Returns whether the storage belongs to no scope, or to one that is still open. */
  default boolean isInScope() {
    Region region = Handle.valueOf(this).storage().region();
    return region == null || !region.hasEnded();
  }
}
