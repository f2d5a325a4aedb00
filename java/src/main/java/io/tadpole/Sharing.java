package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Budget;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.Foreign;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Segments;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arrays over other people's memory, and buffers over ours. */
final class Sharing {
  /** The JDK makes no longer buffer of a segment. */
  private static final int LONGEST_BUFFER = Integer.MAX_VALUE - 8;

  private Sharing() {}

  static ByteBuffer asByteBuffer(Value array) {
    String op = "asByteBuffer";
    long bytes = denseBytes(op, array);
    if (bytes > LONGEST_BUFFER) {
      throw new ND4JArraySizeException(
          Caller.name(op)
              + ": "
              + bytes
              + " bytes do not fit in a ByteBuffer. Share a part at a time, or use"
              + " asMemorySegment on JDK 22 and later.");
    }
    return lend(op, array, (int) bytes);
  }

  static <S> S asMemorySegment(Value array, Class<S> type) {
    String op = "asMemorySegment";
    if (!required(op, type).equals(Segments.type())) {
      throw notASegment(op, type);
    }
    long bytes = denseBytes(op, array);
    return type.cast(
        Segments.extending(lend(op, array, (int) Math.min(bytes, LONGEST_BUFFER)), bytes));
  }

  private static IllegalArgumentException notASegment(String op, Class<?> given) {
    return new IllegalArgumentException(
        Caller.name(op)
            + ": it takes the MemorySegment of JDK 22 and later, and was given "
            + given.getName()
            + " on JDK "
            + Runtime.version().feature()
            + ". A ByteBuffer can be shared on any JDK.");
  }

  static INDArray wrapMemorySegment(
      Object segment, DataType type, long[] shape, char order, @Nullable Runnable release) {
    String op = "wrapMemorySegment";
    Class<?> segments = Segments.type();
    required(op, segment);
    if (segments == null || !segments.isInstance(segment)) {
      throw notASegment(op, segment.getClass());
    }
    Layout layout = ViewCalls.dense(op, shape, order);
    Segments.Facts facts = Segments.factsOf(segment);
    if (!facts.isNative()) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": the segment is on the Java heap. Allocate it from an Arena.");
    }
    if (facts.address() % required(op, type).width() != 0) {
      throw misaligned(op, type, "Allocate it with that alignment.");
    }
    checkFits(op, type, layout, "segment", facts.bytes());
    return borrow(Segments.foreign(segment), !facts.isReadOnly(), type, layout, release);
  }

  /** Returns a buffer over the first {@code bytes} of a dense array. */
  private static ByteBuffer lend(String op, Value array, int bytes) {
    long start = bytes == 0 ? 0 : array.layout().offset() * array.storage().width;
    return array.storage().lend(op, start, bytes);
  }

  private static long denseBytes(String op, Value array) {
    array.storage().checkOpen(op);
    Layout layout = array.layout();
    if (layout.length() > 1 && !layout.isDense(layout.order())) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the elements of a view with the shape "
              + Arrays.toString(layout.shape())
              + " and the strides "
              + Arrays.toString(layout.strides())
              + " do not lie side by side. Use dup() for a copy that can be shared.");
    }
    return layout.length() * array.storage().width;
  }

  static INDArray wrap(
      ByteBuffer direct, DataType type, long[] shape, char order, @Nullable Runnable release) {
    String op = "wrap";
    Layout layout = ViewCalls.dense(op, shape, order);
    int width = required(op, type).width();
    if (!required(op, direct).isDirect()) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": the buffer is on the Java heap. Use ByteBuffer.allocateDirect.");
    }
    if (width > 1 && direct.order() != ByteOrder.nativeOrder()) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the buffer is "
              + direct.order()
              + ". Fill it after order(ByteOrder.nativeOrder()).");
    }
    if (direct.alignmentOffset(direct.position(), width) != 0) {
      throw misaligned(op, type, "Use alignedSlice.");
    }
    checkFits(op, type, layout, "buffer", direct.remaining());
    return borrow(Foreign.of(direct), !direct.isReadOnly(), type, layout, release);
  }

  private static IllegalArgumentException misaligned(String op, DataType type, String remedy) {
    return new IllegalArgumentException(
        Caller.name(op)
            + ": "
            + type
            + " data must start at a multiple of "
            + type.width()
            + " bytes. "
            + remedy);
  }

  private static void checkFits(String op, DataType type, Layout layout, String what, long bytes) {
    if (bytes / type.width() < layout.length()) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the shape "
              + Arrays.toString(layout.shape())
              + " of "
              + type
              + " needs "
              + layout.length() * type.width()
              + " bytes, and the "
              + what
              + " has "
              + bytes
              + " remaining.");
    }
  }

  /** The caller has checked that {@code memory} holds the dense {@code layout}, aligned. */
  static INDArray borrow(
      Foreign memory, boolean writable, DataType type, Layout layout, @Nullable Runnable release) {
    long bytes = layout.length() * type.width();
    if (release != null) {
      // A loop that only wraps must also give back what it has dropped.
      Budget.check();
    }
    Storage storage =
        Storage.borrowing(
            DType.values()[type.ordinal()], memory, bytes, writable, bytes == 0 ? null : release);
    if (bytes == 0 && release != null) {
      // An empty array reaches no memory, and is never closed.
      release.run();
    }
    return new NativeArray(new Value(storage, layout, false));
  }
}
