package io.tadpole.internal.memory;

import io.tadpole.internal.Caller;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The elements that an array and its views share.
 *
 * <p>They are a {@code byte[]} if small, else {@link NativeMemory}, or {@link Packed} while
 * compressed. Every use goes through {@link #acquire}, which refuses closed storage and
 * decompresses in place, so that views follow.
 *
 * <p>One element is reached by {@link #read} or {@link #write}. Whatever stands in their way, be it
 * compression, closing or a thread's first access, {@link #admit} settles before they try again.
 */
public final class Storage {
  /** The engine returns results up to this size inside its reply. */
  public static final int SMALL_BYTES = 4096;

  private static final VarHandle CONTENTS;

  static {
    try {
      CONTENTS = MethodHandles.lookup().findVarHandle(Storage.class, "contents", Object.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  final DType type;
  public final int width;
  public final long bytes;
  private final boolean writable;

  /** Null once closed. */
  private volatile @Nullable Object contents;

  private @Nullable Region region;

  /**
   * The contents again, if they {@linkplain NativeMemory#hasFloats have floats}: the one shortcut,
   * which saves a fifth of a {@code getDouble} or {@code putDouble}. A stale one admits no thread.
   */
  private @Nullable NativeMemory floats;

  /** {@link #floats}, if this storage is writable. */
  private @Nullable NativeMemory writableFloats;

  /** New storage joins the thread's current scope. */
  public Storage(DType type, long bytes, boolean writable, Object contents) {
    this.type = type;
    this.width = ElementBits.width(type);
    this.bytes = bytes;
    this.writable = writable;
    // A plain write saves a fence; the final field of the value that holds this publishes it.
    CONTENTS.set(this, contents);
    join(Region.current());
  }

  /** Returns storage of {@code length} elements that starts out compressed. */
  public static Storage ofPacked(DType type, long length, Packed packed) {
    return new Storage(type, length * ElementBits.width(type), true, packed);
  }

  /** Returns storage over foreign memory, which runs {@code release} once it is done with it. */
  public static Storage borrowing(
      DType type, Foreign memory, long bytes, boolean writable, @Nullable Runnable release) {
    return new Storage(type, bytes, writable, new NativeMemory(memory, bytes, release));
  }

  /**
   * Returns a direct buffer over some of the bytes, in native order, which stays valid for as long
   * as it is reachable. Elements on the heap first move off it for good.
   */
  public ByteBuffer lend(String op, long start, int length) {
    Objects.checkFromIndexSize(start, length, bytes);
    Reclaimer.drain();
    Object held = acquirePinned(op, false);
    while (held instanceof byte[] heap) {
      leaveHeap(heap);
      held = acquirePinned(op, false);
    }
    NativeMemory memory = (NativeMemory) held;
    try {
      ByteBuffer buffer = memory.lend(start, length);
      return (writable ? buffer : buffer.asReadOnlyBuffer()).order(ByteOrder.nativeOrder());
    } finally {
      memory.unpin();
    }
  }

  private void leaveHeap(byte[] heap) {
    ByteBuffer direct = ByteBuffer.allocateDirect(heap.length + 16).alignedSlice(8).put(0, heap);
    NativeMemory memory = new NativeMemory(Foreign.of(direct), bytes, null);
    Region own = region;
    // An access to native memory does not look at the scope, which must now close this itself.
    if (CONTENTS.compareAndSet(this, (Object) heap, (Object) memory) && own != null) {
      own.add(this);
      if (outlivedScope()) {
        close();
      }
    }
  }

  public DType type() {
    return type;
  }

  /** Returns the number of elements. */
  public long length() {
    return bytes / width;
  }

  public boolean isWritable() {
    return writable;
  }

  /** Returns the scope that will close this storage, if any. */
  public @Nullable Region region() {
    return region;
  }

  /** Moves this storage to one of this thread's scopes, or to none. */
  public void join(@Nullable Region other) {
    region = other;
    if (other != null && (bytes > SMALL_BYTES || contents instanceof NativeMemory)) {
      other.add(this);
    }
  }

  private boolean outlivedScope() {
    Region own = region;
    return own != null && own.hasEnded();
  }

  public boolean isClosed() {
    return contents == null || outlivedScope();
  }

  public void checkOpen(String op) {
    if (isClosed()) {
      throw closed(op);
    }
  }

  private IllegalStateException closed(String op) {
    return new IllegalStateException(
        Caller.name(op)
            + (outlivedScope()
                ? ": the array was closed when its scope ended. Let it out with scope.keep or"
                    + " detach."
                : ": the array, or the array that it is a view of, was closed."));
  }

  public void close() {
    release(CONTENTS.getAndSet(this, (Object) null));
  }

  private void release(@Nullable Object held) {
    if (held instanceof NativeMemory memory) {
      floats = null;
      writableFloats = null;
      memory.close();
    } else if (held instanceof Packed packed) {
      packed.release();
    }
  }

  /** Returns the compressed contents, or null if the elements are plain. */
  public @Nullable Packed packed() {
    return contents instanceof Packed packed ? packed : null;
  }

  /** Replaces the elements by {@code packed}, which holds the same values. */
  public synchronized void pack(String op, Packed packed) {
    checkWritable(op);
    Object held;
    do {
      held = contents;
      checkOpen(op);
    } while (held == null || !CONTENTS.compareAndSet(this, held, packed));
    release(held);
  }

  /** Decompresses the elements if they are compressed. */
  public void unpack(String op) {
    acquire(op, false);
  }

  /**
   * Returns the {@code byte[]} or the {@link NativeMemory}; the latter may be closed before it is
   * pinned.
   */
  Object acquire(String op, boolean toWrite) {
    if (toWrite) {
      checkWritable(op);
    }
    while (true) {
      Object held = contents;
      if (held == null || outlivedScope()) {
        throw closed(op);
      }
      if (held instanceof byte[] || held instanceof NativeMemory) {
        return held;
      }
      decompress(op, (Packed) held);
    }
  }

  /** Returns the elements if they are on the heap and open, in which case they are writable too. */
  public byte @Nullable [] heap() {
    return contents instanceof byte[] heap && !outlivedScope() ? heap : null;
  }

  /** Returns the elements, pinned, if they are open and in the engine's own memory. */
  public @Nullable NativeMemory pinIfOwn() {
    return contents instanceof NativeMemory memory && !outlivedScope() && memory.pinIfOwn()
        ? memory
        : null;
  }

  /** Like {@link #acquire}, but native memory comes pinned. */
  public Object acquirePinned(String op, boolean toWrite) {
    while (true) {
      Object held = acquire(op, toWrite);
      if (!(held instanceof NativeMemory memory) || memory.pin(op)) {
        return held;
      }
    }
  }

  public void checkWritable(String op) {
    if (!writable) {
      throw new IllegalStateException(
          Caller.name(op) + ": the array is read-only. Use dup() for a copy that can be written.");
    }
  }

  private synchronized void decompress(String op, Packed packed) {
    if (contents != packed) {
      return;
    }
    Storage plain = packed.unpack(op).storage();
    if (plain.type != type || plain.bytes != bytes || !plain.writable) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the codec gave "
              + plain.length()
              + " "
              + plain.type
              + " elements for "
              + length()
              + " "
              + type
              + ".");
    }
    plain.unpack(op);
    // Taking the contents leaves nothing for the decompressing thread's scope to close.
    Object elements = CONTENTS.getAndSet(plain, (Object) null);
    release(CONTENTS.compareAndSet(this, packed, elements) ? packed : elements);
  }

  /**
   * Gives {@code action} the bytes of {@code count} elements from {@code first}, in native byte
   * order and in one or more pieces, each with the number of elements before it. A piece must not
   * outlive the action.
   */
  public void withElements(
      String op, boolean toWrite, long first, long count, ObjLongConsumer<ByteBuffer> action) {
    Objects.checkFromIndexSize(first, count, length());
    Object held = acquirePinned(op, toWrite);
    if (!(held instanceof NativeMemory memory)) {
      ByteBuffer piece =
          ByteBuffer.wrap((byte[]) held).slice((int) first * width, (int) count * width);
      action.accept(piece.order(ByteOrder.nativeOrder()), 0);
      return;
    }
    try {
      memory.withBytes(
          first * width, count * width, (piece, done) -> action.accept(piece, done / width));
    } finally {
      memory.unpin();
    }
  }

  // Positions below are inside the storage: a checked layout gave them, or the caller checked them.

  public double getDouble(String op, long position) {
    NativeMemory memory = floats;
    if (memory != null && memory.admits()) {
      double value = memory.readFloat(position);
      if (memory.wasIntact()) {
        return value;
      }
    }
    if (type == DType.DOUBLE) {
      return Double.longBitsToDouble(read(op, position, 8));
    }
    if (type == DType.FLOAT) {
      return Float.intBitsToFloat((int) read(op, position, 4));
    }
    return ElementBits.toDouble(type, read(op, position, width));
  }

  public long getLong(String op, long position) {
    return ElementBits.toLong(type, read(op, position, width));
  }

  /** Floats saturate and integers wrap, as in a cast to INT. */
  public int getInt(String op, long position) {
    return ElementBits.isFloat(type) ? (int) getDouble(op, position) : (int) getLong(op, position);
  }

  /**
   * Returns the exact value: a Double, a Long, or a BigInteger for a UINT64 past the range of long.
   */
  public Number getNumber(String op, long position) {
    return ElementBits.toNumber(type, read(op, position, width));
  }

  public void putDouble(String op, long position, double value) {
    NativeMemory memory = writableFloats;
    if (memory != null && memory.admits()) {
      memory.writeFloat(position, value);
    } else if (type == DType.DOUBLE) {
      write(op, position, 8, Double.doubleToRawLongBits(value));
    } else if (type == DType.FLOAT) {
      write(op, position, 4, Float.floatToRawIntBits((float) value));
    } else {
      write(op, position, width, ElementBits.fromDouble(type, value));
    }
  }

  public void putLong(String op, long position, long value) {
    write(op, position, width, ElementBits.fromLong(type, value));
  }

  /** Writes a boxed number without passing it through a narrower type. */
  public void putNumber(String op, long position, Number value) {
    DType given = ElementBits.typeOf(value);
    if (ElementBits.isFloat(given) || (given == DType.UINT64 && ElementBits.isFloat(type))) {
      putDouble(op, position, value.doubleValue());
    } else {
      putLong(op, position, value.longValue());
    }
  }

  /** {@code size} is the width, passed so that the compiler can fold it. */
  private long read(String op, long position, int size) {
    Object held = contents;
    if (held instanceof NativeMemory memory) {
      if (memory.admits()) {
        long bits = memory.read(position, size);
        if (memory.wasIntact()) {
          return bits;
        }
      }
    } else if (held instanceof byte[] heap && !outlivedScope()) {
      return Bits.read(heap, (int) position * size, size);
    }
    return admitAndRead(op, position);
  }

  private void write(String op, long position, int size, long bits) {
    Object held = contents;
    if (held instanceof NativeMemory memory && writable && memory.admits()) {
      memory.write(position, size, bits);
    } else if (held instanceof byte[] heap && !outlivedScope()) {
      Bits.write(heap, (int) position * size, size, bits);
    } else {
      admitAndWrite(op, position, bits);
    }
  }

  private long admitAndRead(String op, long position) {
    admit(op, false);
    return read(op, position, width);
  }

  private void admitAndWrite(String op, long position, long bits) {
    admit(op, true);
    write(op, position, width, bits);
  }

  /** Makes the elements plain and lets this thread at them, or says why it cannot. */
  private void admit(String op, boolean toWrite) {
    if (acquirePinned(op, toWrite) instanceof NativeMemory memory) {
      try {
        memory.admit(type);
        floats = memory.hasFloats() ? memory : null;
        writableFloats = writable ? floats : null;
      } finally {
        memory.unpin();
      }
    }
  }
}
