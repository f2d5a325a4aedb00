package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Who owns an array's memory: a scope, a workspace, or the caller. Call these through {@link Nd4j};
 * this class only groups them.
 */
public abstract sealed class Ownership permits Settings {
  Ownership() {}

  /**
   * Opens a scope on this thread. Closing it releases every array made since, except those let out
   * by {@link Scope#keep} or {@link INDArray#detach}.
   */
  public static Scope scope() {
    return new Scope();
  }

  /**
   * Returns a c-order array over the remaining bytes of a direct buffer, with no copy: a write to
   * either shows in both. The array keeps the buffer alive, and is read-only if the buffer is. For
   * types wider than a byte, the buffer must be in native byte order and aligned.
   */
  public static INDArray wrap(ByteBuffer direct, DataType type, long... shape) {
    Layout layout = ViewCalls.dense("wrap", shape, 'c');
    int width = Bridge.required("wrap", type).width();
    if (!Bridge.required("wrap", direct).isDirect()) {
      throw new IllegalArgumentException(
          Caller.name("wrap") + ": the buffer is on the Java heap. Use ByteBuffer.allocateDirect.");
    }
    if (width > 1 && direct.order() != ByteOrder.nativeOrder()) {
      throw new IllegalArgumentException(
          Caller.name("wrap")
              + ": the buffer is "
              + direct.order()
              + ". Fill it after order(ByteOrder.nativeOrder()).");
    }
    if (direct.alignmentOffset(direct.position(), width) != 0) {
      throw new IllegalArgumentException(
          Caller.name("wrap")
              + ": "
              + type
              + " data must start at a multiple of "
              + width
              + " bytes. Use alignedSlice.");
    }
    if (direct.remaining() / width < layout.length()) {
      throw new IllegalArgumentException(
          Caller.name("wrap")
              + ": the shape "
              + Arrays.toString(shape)
              + " of "
              + type
              + " needs "
              + layout.length() * width
              + " bytes, and the buffer has "
              + direct.remaining()
              + " remaining.");
    }
    ByteBuffer used = direct.slice(direct.position(), (int) layout.length() * width);
    return new NativeArray(
        new Value(Storage.borrowing(DType.values()[type.ordinal()], used), layout, false));
  }

  /** Returns the manager of workspaces, which are named and reusable {@link Scope}s. */
  public static MemoryWorkspaceManager getWorkspaceManager() {
    return MemoryWorkspaceManager.INSTANCE;
  }
}
