package io.tadpole.internal.call;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.load.NativeLoader;
import io.tadpole.internal.load.Natives;
import io.tadpole.internal.memory.Bits;
import io.tadpole.internal.memory.Budget;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.ElementBits;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.HeldArenas;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.NativeMemory;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call into the engine: its arguments, written to a scratch block, and the pins that keep its
 * native arrays alive. The engine's {@code jni/wire.rs} describes the words.
 *
 * <p>A small array is copied into the block, and back if it is written; nothing on the Java heap is
 * ever locked for native code. Calls are reused, so a small op allocates only its result.
 */
final class Call implements AutoCloseable {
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

  final ByteBuffer ownBlock =
      ByteBuffer.allocateDirect(BLOCK_BYTES + 8).alignedSlice(8).order(ByteOrder.nativeOrder());
  final long ownAddress;
  private final Reply reply = new Reply();
  private final List<WriteBack> writeBacks = new ArrayList<>();
  private @Nullable NativeMemory[] pinned = new NativeMemory[8];
  private int pins;
  private ByteBuffer block = ownBlock;

  /** The engine's blocks that this call holds. Direct buffers would wait for the collector. */
  private final List<ByteBuffer> borrowed = new ArrayList<>();

  /** A segment of each shared arena among the arguments, by the arena's scope. */
  private final Map<Object, Object> arenas = new HashMap<>();

  private int used;
  private String op = "";

  @SuppressWarnings("unused") // Used through BUSY.
  private boolean busy = true;

  private Call() {
    // Here a failure to load is thrown on every call. From a static initialiser, only on the first.
    NativeLoader.load();
    ownAddress = Natives.address(ownBlock);
  }

  private ByteBuffer borrow(long address, int words) {
    ByteBuffer lent = Natives.window(address, 8 * words).order(ByteOrder.nativeOrder());
    borrowed.add(lent);
    return lent;
  }

  /** Begins a call whose errors will name {@code op}. It never waits for another call. */
  static Call begin(String op) {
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
      throw Bridge.failure(
          ErrorKind.SIZE,
          op,
          "the arguments take "
              + needed
              + " bytes, past the limit of 1 GiB for one call. Work in parts.");
    }
    int words = (int) (Math.min(MOST_BYTES, Math.max(needed, 2L * block.capacity())) + 7) / 8;
    long address = Natives.allocateWords(words);
    if (address == 0) {
      throw Bridge.failure(
          ErrorKind.MEMORY, op, "the system refused " + 8L * words + " bytes for the arguments.");
    }
    block = borrow(address, words).put(0, block, 0, used);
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

  private void number(DType type, long bits) {
    int at = head(WireTag.NUMBER, type.ordinal(), 8);
    block.putLong(at, bits);
  }

  // The generated classes add their arguments with the methods below, each of which refuses null.

  /** Adds a number, with the data type that its class stands for. */
  void number(Number value) {
    DType type = ElementBits.typeOf(required(op, value));
    number(
        type,
        ElementBits.isFloat(type)
            ? Double.doubleToRawLongBits(value.doubleValue())
            : value.longValue());
  }

  void integer(long value) {
    number(DType.LONG, value);
  }

  void real(double value) {
    number(DType.DOUBLE, Double.doubleToRawLongBits(value));
  }

  void flag(boolean value) {
    number(DType.BOOL, value ? 1 : 0);
  }

  void row(Enum<?> row) {
    integer(required(op, row).ordinal());
  }

  void integers(long[] values) {
    int at = head(WireTag.INTEGERS, required(op, values).length, 8L * values.length);
    for (int i = 0; i < values.length; i++) {
      block.putLong(at + 8 * i, values[i]);
    }
  }

  void integers(int[] values) {
    int at = head(WireTag.INTEGERS, required(op, values).length, 8L * values.length);
    for (int i = 0; i < values.length; i++) {
      block.putLong(at + 8 * i, values[i]);
    }
  }

  /** The bits of doubles cross as integers. */
  void reals(double[] values) {
    integers(Arrays.stream(required(op, values)).mapToLong(Double::doubleToRawLongBits).toArray());
  }

  void text(String text) {
    text(required(op, text).getBytes(StandardCharsets.UTF_8));
  }

  private void text(byte[] bytes) {
    int at = head(WireTag.TEXT, bytes.length, (bytes.length + 7L) & -8);
    block.put(at, bytes);
  }

  void path(Path path) {
    text(FileNames.bytesOf(Bridge.local(op, path)));
  }

  void none() {
    head(WireTag.NONE, 0, 0);
  }

  /** Begins a list, and returns its items for the caller to add. */
  <T extends @Nullable Object> List<T> list(List<T> items) {
    head(WireTag.LIST, required(op, items).size(), 0);
    return items;
  }

  /** Begins a record, and returns it to add its fields. */
  <T extends Record> T record(T fields) {
    head(WireTag.RECORD, 0, 0);
    return required(op, fields);
  }

  void layout(Layout layout) {
    int at = head(WireTag.LAYOUT, 0, layout.bytesAsArgument());
    layout.write(block, at);
  }

  /** Adds the layout alone, and returns the value that views are to be made of. */
  Value viewed(INDArray array) {
    Value value = Handle.valueOf(required(op, array));
    value.storage().checkOpen(op);
    layout(value.layout());
    return value;
  }

  void arrayOrNumber(Object operand) {
    if (operand instanceof Number number) {
      number(number);
    } else {
      array(operand, false, false);
    }
  }

  /** Adds an array that the command reads. */
  void array(INDArray array) {
    array(array, false, false);
  }

  /** Adds an array that the command writes, in part or whole. */
  void target(INDArray array) {
    array(array, true, false);
  }

  /** Adds an array of which the command writes every element. */
  void overwritten(INDArray array) {
    array(array, true, true);
  }

  private void array(Object given, boolean written, boolean whole) {
    Value array = Handle.valueOf(required(op, given));
    Storage storage = array.storage();
    Layout layout = array.layout();
    int count = storage.type().ordinal() | (written ? WRITABLE : 0);
    if (pins == pinned.length) {
      pinned = Arrays.copyOf(pinned, 2 * pins);
    }
    Object held = storage.acquirePinned(op, written);
    if (held instanceof NativeMemory memory) {
      pinned[pins++] = memory;
      if (memory.arena != null) {
        arenas.put(memory.arena.scope(), memory.arena.segment());
      }
      int at = head(WireTag.NATIVE_ARRAY, count, 16 + layout.bytesAsArgument());
      block.putLong(at, memory.address).putLong(at + 8, storage.bytes);
      layout.write(block, at + 16);
      return;
    }
    byte[] heap = (byte[]) held;
    int start = (int) layout.spanStart() * storage.width;
    int bytes = (int) layout.spanLength() * storage.width;
    // Other threads may be writing the elements between or beside this command's, so unless it
    // writes the whole span, a second copy shows afterwards which elements it changed.
    boolean compared = written && !(whole && layout.spanLength() == layout.length());
    int skipped = padded(bytes) * (compared ? 2 : 1);
    int at = head(WireTag.SMALL_ARRAY, count, 32L + skipped + layout.bytesAsArgument());
    int staged = at + 32;
    int original = compared ? staged + padded(bytes) : -1;
    block
        .putLong(at, staged / 8)
        .putLong(at + 8, bytes)
        .putLong(at + 16, layout.spanStart())
        .putLong(at + 24, skipped / 8);
    block.put(staged, heap, start, bytes);
    if (compared) {
      block.put(original, block, staged, bytes);
    }
    layout.write(block, staged + skipped);
    if (written) {
      writeBacks.add(new WriteBack(heap, start, bytes, staged, original, storage.width));
    }
  }

  /** Returns {@link #pinned}, or where a plain array from the heap was copied to in the block. */
  long elements(Value array, int at) {
    Storage storage = array.storage();
    byte[] heap = storage.heap();
    if (heap == null) {
      return pinned(array);
    }
    Layout layout = array.layout();
    ownBlock.put(
        at, heap, (int) layout.offset() * storage.width, (int) layout.length() * storage.width);
    return ownAddress + at;
  }

  /** Returns the address of the first element, or 0 if the array needs more than a pin. */
  long pinned(Value array) {
    NativeMemory memory = array.storage().pinIfOwn();
    if (memory == null) {
      return 0;
    }
    pinned[pins++] = memory;
    return memory.address + array.layout().offset() * array.storage().width;
  }

  /** Runs the command, and returns its reply, which is valid until this call is closed. */
  Reply run(int command) {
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

  private void invoke(int command) {
    long address = block == ownBlock ? ownAddress : Natives.address(block);
    long spilled =
        arenas.isEmpty()
            ? Natives.call(command, address, used / 8, block.capacity() / 8)
            : invokeHoldingArenas(command, address);
    if (spilled == 0) {
      reply.reset(block, used);
      return;
    }
    reply.reset(borrow(spilled, Math.toIntExact(8 * block.getLong(used)) / 8), 0);
  }

  private long invokeHoldingArenas(int command, long address) {
    if (arenas.size() > HeldArenas.MOST) {
      throw Bridge.failure(
          ErrorKind.SIZE,
          op,
          "the arrays lie in "
              + arenas.size()
              + " shared arenas, past the limit of "
              + HeldArenas.MOST
              + " for one call. Work in parts.");
    }
    try {
      return HeldArenas.call(command, address, used / 8, block.capacity() / 8, arenas.values());
    } catch (IllegalStateException e) {
      throw NativeMemory.arenaClosed(op, e);
    }
  }

  /**
   * Memory may only be waiting for the collector, so a command that lacked it runs again. So does
   * one that stopped for a warning.
   */
  private void recover(int command) {
    if (reply.failureKind() == ErrorKind.NARROWING && Narrowing.isAllowed()) {
      Narrowing.warnOnce(op, reply.failureMessage());
      invoke(command);
    }
    if (reply.failed() && reply.failureKind() == ErrorKind.MEMORY) {
      Budget.collectYoung();
      invoke(command);
    }
    if (reply.failed() && reply.failureKind() == ErrorKind.MEMORY) {
      Budget.force("a call lacked native memory");
      invoke(command);
    }
    if (reply.failed()) {
      throw Bridge.failure(reply.failureKind(), op, reply.failureMessage());
    }
  }

  @Override
  public void close() {
    boolean allocated = reply.finish(ownBlock);
    if (!writeBacks.isEmpty()) {
      writeBacks.clear();
    }
    if (!arenas.isEmpty()) {
      arenas.clear();
    }
    if (!borrowed.isEmpty()) {
      block = ownBlock;
      borrowed.forEach(lent -> Natives.freeWords(Natives.address(lent), lent.capacity() / 8));
      borrowed.clear();
    }
    used = 0;
    release();
    if (allocated) {
      Budget.check();
    }
  }

  /** Ends a call that used nothing but its own block and pins. */
  void release() {
    while (pins > 0) {
      NativeMemory memory = pinned[--pins];
      pinned[pins] = null;
      if (memory != null) {
        memory.unpin();
      }
    }
    BUSY.setRelease(this, false);
  }
}
