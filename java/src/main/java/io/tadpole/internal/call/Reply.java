package io.tadpole.internal.call;

import io.tadpole.INDArray;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.ElementBits;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.NativeMemory;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the engine's answer to a {@link Call}. */
final class Reply {
  private static final WireTag[] TAGS = WireTag.values();
  private static final DType[] TYPES = DType.values();
  private static final int WRITABLE = 256;

  /**
   * A mapped file takes little memory but one of a limited number of mappings, so it counts as
   * this.
   */
  private static final long MAPPING_BYTES = 1 << 20;

  private ByteBuffer words = ByteBuffer.allocateDirect(0);
  private int at;
  private boolean allocated;

  Reply() {}

  void reset(ByteBuffer block, int start) {
    if (words != block) {
      words = block;
    }
    at = start;
  }

  /** Lets go of any block but {@code kept}, and returns whether the reply brought native memory. */
  boolean finish(ByteBuffer kept) {
    reset(kept, 0);
    boolean result = allocated;
    allocated = false;
    return result;
  }

  private WireTag tag() {
    return TAGS[(int) words.getLong(at) & 0xff];
  }

  private long word() {
    at += 8;
    return words.getLong(at - 8);
  }

  private int count() {
    return (int) (word() >> 8);
  }

  boolean failed() {
    return tag() == WireTag.FAILURE;
  }

  ErrorKind failureKind() {
    return ErrorKind.values()[(int) (words.getLong(at) >> 8)];
  }

  String failureMessage() {
    count();
    return text();
  }

  /** Moves past an absent value, if that is what comes next. */
  boolean none() {
    boolean absent = tag() == WireTag.NONE;
    at += absent ? 8 : 0;
    return absent;
  }

  long integer() {
    count();
    return word();
  }

  double real() {
    return Double.longBitsToDouble(integer());
  }

  boolean flag() {
    return integer() != 0;
  }

  <T> T row(T[] rows) {
    return rows[(int) integer()];
  }

  /** Moves to the fields of a record. */
  Reply record() {
    count();
    return this;
  }

  /** Reads a layout, as a view of {@code whole}. */
  INDArray view(Value whole) {
    return Bridge.wrap(whole.view(layout()));
  }

  /** Reads a Double, a Long, or a BigInteger past the range of long. */
  Number number() {
    DType type = TYPES[count()];
    return ElementBits.toNumber(type, word());
  }

  Layout layout() {
    count();
    return bareLayout();
  }

  private Layout bareLayout() {
    Layout layout = new Layout(words, at);
    at += layout.bytesInReply();
    return layout;
  }

  /** Reads a new array, which joins the thread's scope. */
  INDArray array() {
    return Bridge.wrap(value());
  }

  private Value value() {
    boolean small = tag() == WireTag.SMALL_ARRAY;
    int count = count();
    DType type = TYPES[count & ~WRITABLE];
    if (small) {
      Layout layout = bareLayout();
      byte[] heap = bytes((int) layout.length() * ElementBits.width(type));
      return new Value(new Storage(type, heap.length, true, heap), layout, false);
    }
    long handle = word();
    long address = word();
    long bytes = word();
    boolean writable = (count & WRITABLE) != 0;
    NativeMemory memory =
        new NativeMemory(handle, address, bytes, writable ? bytes : MAPPING_BYTES);
    allocated = true;
    return new Value(new Storage(type, bytes, writable, memory), bareLayout(), false);
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    words.get(at, bytes);
    at += Call.padded(length);
    return bytes;
  }

  String text() {
    return new String(bytes(count()), StandardCharsets.UTF_8);
  }

  long[] integers() {
    long[] values = new long[count()];
    for (int i = 0; i < values.length; i++) {
      values[i] = word();
    }
    return values;
  }

  <T extends @Nullable Object> List<T> list(Supplier<T> item) {
    int size = count();
    List<T> items = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(item.get());
    }
    return items;
  }
}
