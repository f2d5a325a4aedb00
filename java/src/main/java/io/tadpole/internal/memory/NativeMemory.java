package io.tadpole.internal.memory;

import io.tadpole.internal.Caller;
import io.tadpole.internal.load.NativeLoader;
import io.tadpole.internal.load.Natives;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Memory outside the Java heap, and the two ways to use it safely while another thread closes it.
 *
 * <p><b>Pins.</b> A call or a bulk copy pins the memory. Whoever leaves it closed and unpinned
 * releases it.
 *
 * <p><b>Readers.</b> A pin for each element would be too slow, so a thread instead records itself
 * once as the reader; a second thread marks the memory as shared. Releasing frees at once only if
 * no other thread can be inside an element access. Otherwise it drops the pages and leaves the
 * addresses valid until the collector finds this object unreachable, and a read checks afterwards
 * that it did not see a dropped page.
 */
public final class NativeMemory {
  /** A {@code ByteBuffer} holds under 2 GiB, so larger memory is seen through several. */
  private static final int WINDOW_BYTES = 1 << 30;

  private static final int CLOSED = Integer.MIN_VALUE;
  private static final Object SHARED = new Object();
  private static final ByteBuffer[] NO_WINDOWS = {};
  private static final VarHandle PINS;

  static {
    try {
      PINS = MethodHandles.lookup().findVarHandle(NativeMemory.class, "pins", int.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  public final long address;
  private final long bytes;

  /** Null for the engine's memory. */
  private final @Nullable Foreign foreign;

  /** The arena that a call must hold open, if another thread could close it. */
  public final Segments.@Nullable Shared arena;

  /** Null for foreign memory that needs only to be kept reachable. */
  private final Reclaimer.@Nullable Claim claim;

  private volatile int pins;

  /**
   * The one thread that accesses elements, {@link #SHARED}, or null before the first and after
   * release.
   */
  private volatile @Nullable Object reader;

  /**
   * The reader, but null from the moment of closing, when release may still be waiting for a pin.
   */
  private volatile @Nullable Object admitted;

  // Written under the lock, and before the reader that relies on them.
  private ByteBuffer[] windows = NO_WINDOWS;
  private @Nullable ByteBuffer onlyWindow;

  // The only window again, if the elements are of this type.
  private @Nullable DoubleBuffer doubles;
  private @Nullable FloatBuffer floats;

  /** Takes over memory that the engine allocated. */
  public NativeMemory(long handle, long address, long bytes, long budgeted) {
    this.address = address;
    this.bytes = bytes;
    this.claim = Reclaimer.claim(this, handle, budgeted, null);
    this.foreign = null;
    this.arena = null;
  }

  /** Borrows the first {@code bytes}, and runs {@code release} once nothing can reach them. */
  NativeMemory(Foreign foreign, long bytes, @Nullable Runnable release) {
    NativeLoader.load();
    this.foreign = foreign;
    this.bytes = bytes;
    makeWindows();
    this.address = Natives.address(windows[0]);
    this.arena = bytes == 0 ? null : Segments.sharedOf(windows[0]);
    this.claim =
        release == null ? null : Reclaimer.claim(this, 0, bytes, holding(foreign, release));
  }

  /** Lent buffers outlive this object, and the claim then keeps the memory reachable for them. */
  private static Runnable holding(Foreign foreign, Runnable release) {
    return () -> {
      release.run();
      Reference.reachabilityFence(foreign);
    };
  }

  /** Returns a buffer for a user, which stays valid while it is reachable. Needs a pin. */
  ByteBuffer lend(long start, int length) {
    if (claim == null) {
      return Objects.requireNonNull(foreign).slice(start, length);
    }
    ByteBuffer buffer = Natives.window(address + start, length);
    Loan.open(buffer, claim);
    return buffer;
  }

  /** Returns false if the memory is closed. */
  boolean pin(String op) {
    if (foreign != null && bytes > 0) {
      checkArena(op);
    }
    for (int seen = pins; seen >= 0; seen = pins) {
      if (PINS.compareAndSet(this, seen, seen + 1)) {
        return true;
      }
    }
    return false;
  }

  /** Like {@link #pin}, but false for foreign memory too, which has more to check. */
  boolean pinIfOwn() {
    return foreign == null && pin("");
  }

  /** A buffer of an arena throws if that was closed, or is confined to another thread. */
  private void checkArena(String op) {
    try {
      windows[0].get(0);
    } catch (RuntimeException e) {
      throw arenaClosed(op, e);
    }
  }

  public static IllegalStateException arenaClosed(String op, RuntimeException cause) {
    return new IllegalStateException(
        Caller.name(op) + ": the array's arena was closed, or belongs to another thread.", cause);
  }

  public void unpin() {
    if ((int) PINS.getAndAdd(this, -1) == CLOSED + 1) {
      release();
    }
    Reference.reachabilityFence(this);
  }

  void close() {
    int before = (int) PINS.getAndBitwiseOr(this, CLOSED);
    admitted = null;
    if (before == 0) {
      release();
    }
  }

  private void release() {
    Object last = reader;
    if (last != null) {
      // The last pin may go before the closing thread has cleared this.
      admitted = null;
      reader = null;
    }
    if (claim == null) {
      return;
    }
    if (last == null
        || (last instanceof Thread thread
            && (thread == Thread.currentThread() || !thread.isAlive()))) {
      claim.close();
    } else if (claim.canDiscard()) {
      claim.discard();
    }
    Reference.reachabilityFence(this);
  }

  /** Returns whether this thread may access elements. */
  boolean admits() {
    Object current = admitted;
    return current == Thread.currentThread() || current == SHARED;
  }

  /** Records this thread as a reader. The memory must be pinned. */
  synchronized void admit(DType type) {
    ensureWindows();
    ByteBuffer only = onlyWindow;
    if (reader == null && only != null) {
      doubles = type == DType.DOUBLE ? only.asDoubleBuffer() : null;
      floats = type == DType.FLOAT ? only.asFloatBuffer() : null;
    }
    reader = reader == null || reader == Thread.currentThread() ? Thread.currentThread() : SHARED;
    admitted = reader;
    if (pins < 0) {
      admitted = null;
    }
  }

  /** Returns whether the element that this thread just read came from live pages. */
  boolean wasIntact() {
    VarHandle.acquireFence();
    boolean intact = admitted != null;
    Reference.reachabilityFence(this);
    return intact;
  }

  /** Reads an element of {@code size} bytes, for an admitted thread; see {@link #wasIntact}. */
  long read(long position, int size) {
    long at = position * size;
    return Bits.read(window(at), inWindow(at), size);
  }

  /** Writes an element of {@code size} bytes, for an admitted thread. */
  void write(long position, int size, long bits) {
    long at = position * size;
    Bits.write(window(at), inWindow(at), size, bits);
    Reference.reachabilityFence(this);
  }

  /** Returns whether, once a thread is admitted, the elements are FLOAT or DOUBLE in one window. */
  boolean hasFloats() {
    return doubles != null || floats != null;
  }

  /** Like {@link #read}, in fewer instructions, for memory that {@link #hasFloats}. */
  double readFloat(long position) {
    return doubles != null
        ? doubles.get((int) position)
        : Objects.requireNonNull(floats).get((int) position);
  }

  /** Like {@link #write}, in fewer instructions, for memory that {@link #hasFloats}. */
  void writeFloat(long position, double value) {
    if (doubles != null) {
      doubles.put((int) position, value);
    } else {
      Objects.requireNonNull(floats).put((int) position, (float) value);
    }
    Reference.reachabilityFence(this);
  }

  /** Gives {@code action} a stretch in pieces, each with the bytes before it. Needs a pin. */
  void withBytes(long first, long count, ObjLongConsumer<ByteBuffer> action) {
    ensureWindows();
    for (long done = 0; done < count; ) {
      int start = inWindow(first + done);
      int length = (int) Math.min(count - done, WINDOW_BYTES - start);
      action.accept(window(first + done).slice(start, length).order(ByteOrder.nativeOrder()), done);
      done += length;
    }
  }

  private ByteBuffer window(long at) {
    ByteBuffer only = onlyWindow;
    return only != null ? only : windows[(int) (at / WINDOW_BYTES)];
  }

  private static int inWindow(long at) {
    return (int) at & WINDOW_BYTES - 1;
  }

  private synchronized void ensureWindows() {
    if (windows.length == 0) {
      makeWindows();
    }
  }

  private void makeWindows() {
    ByteBuffer[] made =
        new ByteBuffer[(int) Math.max(1, (bytes + WINDOW_BYTES - 1) / WINDOW_BYTES)];
    for (int i = 0; i < made.length; i++) {
      long start = (long) i * WINDOW_BYTES;
      int length = (int) Math.min(WINDOW_BYTES, bytes - start);
      ByteBuffer window =
          foreign == null ? Natives.window(address + start, length) : foreign.slice(start, length);
      made[i] = window.order(ByteOrder.nativeOrder());
    }
    windows = made;
    onlyWindow = made.length == 1 ? made[0] : null;
  }
}
