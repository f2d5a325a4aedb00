package io.tadpole.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One call into the engine: its arguments, written to a scratch block, and the pins that keep its
 * native arrays alive. The engine's {@code jni/wire.rs} describes the words.
 *
 * <p>A small array is copied into the block, and back if it is written; nothing on the Java heap is
 * ever locked for native code. Calls are reused, so a small op allocates only its result.
 */
public final class Call implements AutoCloseable {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int MOST_BYTES = 1 << 30;
  private static final int REPLY_ROOM = 2 * Storage.SMALL_BYTES;
  private static final int WRITABLE = 256;

  /** Shared and not thread-local, so that a million virtual threads need no more than this. */
  private static final @Nullable Call[] POOL =
      new Call[Integer.highestOneBit(Runtime.getRuntime().availableProcessors()) * 8];

  private static final VarHandle SLOTS = MethodHandles.arrayElementVarHandle(Call[].class);
  private static final VarHandle BUSY;

  static {
    try {
      BUSY = MethodHandles.lookup().findVarHandle(Call.class, "busy", boolean.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** A small array that the command writes: where its span is in the block and on the heap. */
  private record WriteBack(
      byte[] heap, int start, int bytes, int staged, int original, int width) {}

  final ByteBuffer ownBlock = newBlock(BLOCK_BYTES);
  final long ownAddress;
  private final Reply reply = new Reply();
  private final List<WriteBack> writeBacks = new ArrayList<>();
  private @Nullable NativeMemory[] pinned = new NativeMemory[8];
  private int pins;
  private ByteBuffer block = ownBlock;
  private int used;
  private String op = "";

  @SuppressWarnings("unused") // Used through BUSY.
  private boolean busy = true;

  private Call() {
    // Here a failure to load is thrown on every call. From a static initialiser, only on the first.
    NativeLoader.load();
    ownAddress = Natives.address(ownBlock);
  }

  private static ByteBuffer newBlock(int bytes) {
    return ByteBuffer.allocateDirect(bytes + 8).alignedSlice(8).order(ByteOrder.nativeOrder());
  }

  /** Begins a call whose errors will name {@code op}. It never waits for another call. */
  public static Call begin(String op) {
    Call call = claim();
    // Skipping the store for the same op saves the collector's write barrier in a loop.
    if (!call.op.equals(op)) {
      call.op = op;
    }
    return call;
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId, needs Java 19.
  static Call claim() {
    int home = (int) Thread.currentThread().getId();
    for (int probe = 0; probe < POOL.length; probe++) {
      int slot = (home + probe) & (POOL.length - 1);
      Call call = (Call) SLOTS.getAcquire(POOL, slot);
      if (call == null) {
        call = new Call();
        SLOTS.setRelease(POOL, slot, call);
        return call;
      }
      if (BUSY.compareAndSet(call, false, true)) {
        return call;
      }
    }
    // Taking a slot over keeps a crowd of threads from allocating a block for every call.
    Call spare = new Call();
    SLOTS.setRelease(POOL, home & (POOL.length - 1), spare);
    return spare;
  }

  /** Returns the place of {@code bytes} more bytes, a multiple of 8. */
  private int reserve(long bytes) {
    if (used + bytes + REPLY_ROOM > block.capacity()) {
      grow(used + bytes + REPLY_ROOM);
    }
    int at = used;
    used += (int) bytes;
    return at;
  }

  private void grow(long needed) {
    if (needed > MOST_BYTES) {
      throw Bridge.facade()
          .failure(
              ErrorKind.SIZE,
              op
                  + ": the arguments take "
                  + needed
                  + " bytes, past the limit of 1 GiB for one call. Work in parts.");
    }
    block =
        newBlock((int) Math.min(MOST_BYTES, Math.max(needed, 2L * block.capacity())))
            .put(0, block, 0, used);
  }

  static int padded(int bytes) {
    return (bytes + 7) & -8;
  }

  /** Writes a head, and returns the place of the {@code bytes} that follow it. */
  private int head(WireTag tag, long count, long bytes) {
    int at = reserve(8 + bytes);
    block.putLong(at, count << 8 | tag.ordinal());
    return at + 8;
  }

  private Call number(DType type, long bits) {
    int at = head(WireTag.NUMBER, type.ordinal(), 8);
    block.putLong(at, bits);
    return this;
  }

  /** Adds a number, with the data type that its class stands for. */
  public Call number(Number value) {
    DType type = typeOf(value);
    return number(
        type,
        ElementBits.isFloat(type)
            ? Double.doubleToRawLongBits(value.doubleValue())
            : value.longValue());
  }

  /** Returns the data type that a boxed number stands for. */
  public static DType typeOf(Number value) {
    if (value instanceof Double) {
      return DType.DOUBLE;
    } else if (value instanceof Integer || value instanceof AtomicInteger) {
      return DType.INT;
    } else if (value instanceof Float) {
      return DType.FLOAT;
    } else if (value instanceof Long || value instanceof AtomicLong) {
      return DType.LONG;
    } else if (value instanceof Short) {
      return DType.SHORT;
    } else if (value instanceof Byte) {
      return DType.BYTE;
    } else if (value instanceof BigInteger big && big.bitLength() <= (big.signum() < 0 ? 63 : 64)) {
      return big.bitLength() < 64 ? DType.LONG : DType.UINT64;
    }
    return DType.DOUBLE;
  }

  public Call integer(long value) {
    return number(DType.LONG, value);
  }

  public Call flag(boolean value) {
    return number(DType.BOOL, value ? 1 : 0);
  }

  /** Adds a constant of an enum that mirrors one of the engine's. */
  public Call row(Enum<?> row) {
    return integer(row.ordinal());
  }

  public Call integers(long[] values) {
    int at = head(WireTag.INTEGERS, values.length, 8L * values.length);
    for (int i = 0; i < values.length; i++) {
      block.putLong(at + 8 * i, values[i]);
    }
    return this;
  }

  public Call integers(int[] values) {
    int at = head(WireTag.INTEGERS, values.length, 8L * values.length);
    for (int i = 0; i < values.length; i++) {
      block.putLong(at + 8 * i, values[i]);
    }
    return this;
  }

  Call text(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int at = head(WireTag.TEXT, bytes.length, (bytes.length + 7L) & -8);
    block.put(at, bytes);
    return this;
  }

  Call none() {
    head(WireTag.NONE, 0, 0);
    return this;
  }

  /** Begins a list; its items are the next {@code size} arguments. */
  Call list(int size) {
    head(WireTag.LIST, size, 0);
    return this;
  }

  public Call layout(Layout layout) {
    int at = head(WireTag.LAYOUT, 0, layout.bytesAsArgument());
    layout.write(block, at);
    return this;
  }

  /** Adds an array that the command reads. */
  public Call input(Value array) {
    return array(array, false, false);
  }

  /** Adds an array that the command writes, in part or whole. */
  public Call target(Value array) {
    return array(array, true, false);
  }

  /** Adds an array of which the command writes every element. */
  public Call overwritten(Value array) {
    return array(array, true, true);
  }

  private Call array(Value array, boolean written, boolean whole) {
    Storage storage = array.storage();
    Layout layout = array.layout();
    int count = storage.type.ordinal() | (written ? WRITABLE : 0);
    if (pins == pinned.length) {
      pinned = Arrays.copyOf(pinned, 2 * pins);
    }
    Object held = storage.acquirePinned(op, written);
    if (held instanceof NativeMemory memory) {
      pinned[pins++] = memory;
      int at = head(WireTag.NATIVE_ARRAY, count, 16 + layout.bytesAsArgument());
      block.putLong(at, memory.address).putLong(at + 8, storage.bytes);
      layout.write(block, at + 16);
      return this;
    }
    byte[] heap = (byte[]) held;
    int start = (int) layout.spanStart * storage.width;
    int bytes = (int) layout.spanLength * storage.width;
    // Other threads may be writing the elements between or beside this command's, so unless it
    // writes the
    // whole span, a second copy shows afterwards which elements it changed.
    boolean compared = written && !(whole && layout.spanLength == layout.length());
    int skipped = padded(bytes) * (compared ? 2 : 1);
    int at = head(WireTag.SMALL_ARRAY, count, 32L + skipped + layout.bytesAsArgument());
    int staged = at + 32;
    int original = compared ? staged + padded(bytes) : -1;
    block
        .putLong(at, staged / 8)
        .putLong(at + 8, bytes)
        .putLong(at + 16, layout.spanStart)
        .putLong(at + 24, skipped / 8);
    block.put(staged, heap, start, bytes);
    if (compared) {
      block.put(original, block, staged, bytes);
    }
    layout.write(block, staged + skipped);
    if (written) {
      writeBacks.add(new WriteBack(heap, start, bytes, staged, original, storage.width));
    }
    return this;
  }

  /** Runs the command, and returns its reply, which is valid until this call is closed. */
  public Reply run(Command command) {
    invoke(command);
    if (reply.failed()) {
      recover(command);
    }
    for (int i = 0; i < writeBacks.size(); i++) {
      WriteBack back = writeBacks.get(i);
      if (back.original < 0) {
        block.get(back.staged, back.heap, back.start, back.bytes);
      } else {
        Bits.copyChanged(
            block, back.staged, back.original, back.heap, back.start, back.bytes, back.width);
      }
    }
    return reply;
  }

  private void invoke(Command command) {
    long address = block == ownBlock ? ownAddress : Natives.address(block);
    long spilled = Natives.call(command.code(), address, used / 8, block.capacity() / 8);
    if (spilled == 0) {
      reply.reset(block, used);
      return;
    }
    ByteBuffer larger = newBlock(Math.toIntExact(8 * block.getLong(used)));
    Natives.takeReply(spilled, Natives.address(larger));
    reply.reset(larger, 0);
  }

  /** Memory may only be waiting for the collector, so a command that lacked it runs once more. */
  private void recover(Command command) {
    if (reply.failureKind() == ErrorKind.MEMORY) {
      Budget.collect();
      invoke(command);
    }
    if (reply.failed()) {
      throw Bridge.facade().failure(reply.failureKind(), op + ": " + reply.failureMessage());
    }
  }

  @Override
  public void close() {
    boolean allocated = reply.finish(ownBlock);
    while (pins > 0) {
      NativeMemory memory = pinned[--pins];
      pinned[pins] = null;
      if (memory != null) {
        memory.unpin();
      }
    }
    if (!writeBacks.isEmpty()) {
      writeBacks.clear();
    }
    if (block != ownBlock) {
      block = ownBlock;
    }
    used = 0;
    release();
    if (allocated) {
      Budget.check();
    }
  }

  /** Ends a call that used nothing but its own block. */
  void release() {
    BUSY.setRelease(this, false);
  }
}
