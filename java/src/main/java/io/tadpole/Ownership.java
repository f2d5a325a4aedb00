package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.memory.Region;
import java.nio.ByteBuffer;

/**
 * Who owns an array's memory: a scope, a workspace, or the caller. Call these through {@link Nd4j};
 * this class only groups them.
 */
public abstract sealed class Ownership permits Settings {
  Ownership() {}

  /**
   * Opens a scope on this thread. Closing it releases every array made since, except those let out
   * by {@link Scope#keep} or {@link INDArray#detach}.
   *
   * <p>A Kotlin coroutine must not suspend while the scope is open: the scope would take in, and
   * close, the arrays of whatever runs on the thread meanwhile. Use {@code suspendingScope} of
   * {@code tadpole-kotlin} there. Virtual threads need no such care.
   */
  public static Scope scope() {
    return new Scope(Region.open());
  }

  /**
   * Returns a scope for work that moves between threads, such as a chain of futures. It takes in
   * only what threads make while they have {@linkplain Scope#enter entered} it, and any thread may
   * close it.
   */
  public static Scope taskScope() {
    return new Scope(Region.unconfined());
  }

  /**
   * Returns a c-order array over the remaining bytes of a direct buffer, with no copy: a write to
   * either shows in both. The array keeps the buffer alive, and is read-only if the buffer is. For
   * types wider than a byte, the buffer must be in native byte order and aligned.
   *
   * <p>If the buffer's owner frees it by hand, as closing an Arrow vector does, using the array
   * afterwards can crash the JVM. Give such memory to {@link #wrap(ByteBuffer, DataType, long[],
   * char, Runnable)}.
   */
  public static INDArray wrap(ByteBuffer direct, DataType type, long... shape) {
    return Sharing.wrap(direct, type, shape, 'c', null);
  }

  /**
   * Like {@link #wrap(ByteBuffer, DataType, long...)}, in either order, for memory that its owner
   * frees by hand. The owner keeps it valid until {@code release} runs.
   *
   * <p>{@code release} runs exactly once, when nothing of Tadpole's can reach the memory: usually
   * as the array is closed, or as the last call that uses it returns. If the array is never closed,
   * if another thread has accessed single elements, or if {@link INDArray#asByteBuffer} has shared
   * it, it runs after a garbage collection, on a thread that makes arrays. For an empty array it
   * runs at once, and if this method throws it never runs. It must not block or refer to the array.
   * What it throws is logged.
   */
  public static INDArray wrap(
      ByteBuffer direct, DataType type, long[] shape, char order, Runnable release) {
    return Sharing.wrap(direct, type, shape, order, Bridge.required("wrap", release));
  }

  /**
   * Returns a c-order array over a native {@code MemorySegment} of any size, with no copy, on JDK
   * 22 and later. The elements must be aligned and in native byte order. The array is read-only if
   * the segment is, and using it is an {@link IllegalStateException} once a confined arena is
   * closed, or on another thread than that arena's.
   *
   * <p>A shared arena cannot be closed while a call uses the array: its {@code close} throws.
   */
  public static INDArray wrapMemorySegment(Object segment, DataType type, long... shape) {
    return Sharing.wrapMemorySegment(segment, type, shape, 'c', null);
  }

  /**
   * Like {@link #wrapMemorySegment(Object, DataType, long...)}, in either order, for an arena that
   * stays open until {@code release} runs. That may be {@code arena::close}, and runs as in {@link
   * #wrap(ByteBuffer, DataType, long[], char, Runnable)}.
   */
  public static INDArray wrapMemorySegment(
      Object segment, DataType type, long[] shape, char order, Runnable release) {
    return Sharing.wrapMemorySegment(
        segment, type, shape, order, Bridge.required("wrapMemorySegment", release));
  }

  /** Returns the manager of workspaces, which are named and reusable {@link Scope}s. */
  public static MemoryWorkspaceManager getWorkspaceManager() {
    return MemoryWorkspaceManager.INSTANCE;
  }
}
