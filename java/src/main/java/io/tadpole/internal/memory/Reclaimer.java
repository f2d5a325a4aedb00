package io.tadpole.internal.memory;

import io.tadpole.internal.load.Natives;
import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Frees native memory that the collector has found unreachable, and counts its growth. Threads that
 * allocate do the freeing, so it keeps pace with them.
 */
public final class Reclaimer {
  /** What a small array counts as, since each adds to the pause that finds it. */
  private static final long LEAST_GROWTH = 24 << 10;

  private static final long MOST_CREDIT = 256L << 20;

  private static final ReferenceQueue<NativeMemory> UNREACHABLE = new ReferenceQueue<>();

  /** Guards the list of claims, which keeps them reachable, and the counts of bytes. */
  private static final Object LOCK = new Object();

  private static @Nullable Claim newest;
  private static volatile long claimedBytes;

  /**
   * Growth that {@link Budget} has not yet taken. Closing lowers it, even below zero, so a loop
   * that closes its arrays has none. A program's first arrays are free too.
   */
  private static volatile long growth = -(16L << 20);

  /** How many more collections {@link Watcher} is to look after. */
  private static final AtomicInteger TO_WATCH = new AtomicInteger();

  private Reclaimer() {}

  /** The right to free one block, which outlives the block's {@link NativeMemory}. */
  static final class Claim extends PhantomReference<NativeMemory> {
    private final long handle;
    private long bytes;
    private @Nullable Claim newer;
    private @Nullable Claim older;
    private boolean freed;

    /** What frees the block in place of the engine, if it is someone else's. */
    private final @Nullable Runnable owner;

    /** Buffers over the block that users may still hold. Freeing waits for the last. */
    private int loans;

    private boolean waiting;

    private Claim(NativeMemory memory, long handle, long bytes, @Nullable Runnable owner) {
      super(memory, UNREACHABLE);
      this.owner = owner;
      this.handle = handle;
      this.bytes = bytes;
    }

    /** Frees the block of an array that was closed. */
    void close() {
      free(true);
    }

    private void free() {
      free(false);
    }

    private void free(boolean closed) {
      synchronized (LOCK) {
        waiting = true;
        if (freed || loans > 0) {
          return;
        }
        freed = true;
        if (newer == null) {
          newest = older;
        } else {
          newer.older = older;
        }
        if (older != null) {
          older.newer = newer;
        }
        newer = null;
        older = null;
        claimedBytes -= bytes;
        if (closed) {
          credit(Math.max(bytes, LEAST_GROWTH));
        }
      }
      if (owner == null) {
        Natives.release(handle);
        return;
      }
      try {
        owner.run();
      } catch (RuntimeException e) {
        // This thread may be in the middle of a call that has nothing to do with the owner.
        System.getLogger("io.tadpole")
            .log(System.Logger.Level.WARNING, "The release of wrapped memory failed.", e);
      }
    }

    void lend() {
      synchronized (LOCK) {
        if (loans++ == 0 && owner == null) {
          Natives.setLent(handle, true);
        }
      }
    }

    void takeBack() {
      synchronized (LOCK) {
        if (--loans == 0 && owner == null) {
          Natives.setLent(handle, false);
        }
        if (loans > 0 || !waiting) {
          return;
        }
      }
      free();
    }

    /** Returns whether the pages are the engine's, and no user has a buffer over them. */
    boolean canDiscard() {
      synchronized (LOCK) {
        return owner == null && loans == 0;
      }
    }

    /** The memory must stay reachable during this call. */
    void discard() {
      if (Natives.discard(handle)) {
        synchronized (LOCK) {
          claimedBytes -= bytes;
          credit(bytes - LEAST_GROWTH);
          bytes = 0;
        }
      }
    }
  }

  static Claim claim(NativeMemory memory, long handle, long bytes, @Nullable Runnable owner) {
    Claim claim = new Claim(memory, handle, bytes, owner);
    synchronized (LOCK) {
      claim.older = newest;
      if (newest != null) {
        newest.newer = claim;
      }
      newest = claim;
      claimedBytes += bytes;
      growth += Math.max(bytes, LEAST_GROWTH);
    }
    return claim;
  }

  static long claimedBytes() {
    return claimedBytes;
  }

  private static void credit(long bytes) {
    growth = Math.max(-MOST_CREDIT, growth - bytes);
  }

  static long growth() {
    return growth;
  }

  static long takeGrowth() {
    synchronized (LOCK) {
      long taken = Math.max(0, growth);
      growth -= taken;
      return taken;
    }
  }

  /** Frees what the collector has reported. */
  public static void drain() {
    drain(Integer.MAX_VALUE);
  }

  static void drain(int most) {
    Loan.drain();
    for (int i = 0; i < most && UNREACHABLE.poll() instanceof Claim claim; i++) {
      claim.free();
    }
  }

  /**
   * Frees all that a collection has just found, without waiting for the JVM's thread to report it.
   */
  static void sweep() {
    Loan.sweep();
    sweep(Integer.MAX_VALUE);
  }

  /** Like {@link #sweep()}, among the {@code most} newest arrays. */
  static void sweep(int most) {
    List<Claim> unreachable = new ArrayList<>();
    synchronized (LOCK) {
      int seen = 0;
      for (Claim claim = newest; claim != null && seen++ < most; claim = claim.older) {
        if (claim.refersTo(null)) {
          unreachable.add(claim);
        }
      }
    }
    for (Claim claim : unreachable) {
      claim.free();
    }
  }

  /** Sees to it that what the next collections find is freed, even if no thread allocates again. */
  static void watchCollections() {
    if (TO_WATCH.getAndSet(3) == 0) {
      Watcher.awaitCollection();
    }
  }

  /** It stops after a few collections, since it holds the class loader while it waits. */
  private static final class Watcher {
    private static final Cleaner CLEANER = Cleaner.create();

    static void awaitCollection() {
      CLEANER.register(new Object(), Watcher::afterCollection);
    }

    private static void afterCollection() {
      // The JVM is still reporting, and threads that allocate would only be contended with.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
      if (TO_WATCH.decrementAndGet() > 0) {
        awaitCollection();
      }
      drain();
    }
  }
}
