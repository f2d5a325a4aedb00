package io.tadpole.internal.memory;

import io.tadpole.internal.load.Natives;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Frees native memory that the collector has found unreachable. There is no thread for this:
 * threads that allocate do it, so freeing keeps pace with allocating.
 */
public final class Reclaimer {
  private static final ReferenceQueue<NativeMemory> UNREACHABLE = new ReferenceQueue<>();

  /** Guards the list of claims, which keeps them reachable, and the sum of their bytes. */
  private static final Object LOCK = new Object();

  private static @Nullable Claim newest;
  private static volatile long claimedBytes;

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

    void free() {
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
    }
    return claim;
  }

  static long claimedBytes() {
    return claimedBytes;
  }

  /** Frees what the collector has reported. */
  public static void drain() {
    Loan.drain();
    while (UNREACHABLE.poll() instanceof Claim claim) {
      claim.free();
    }
  }

  /**
   * Frees all that a collection has just found, without waiting for the JVM's thread to report it.
   */
  static void sweep() {
    Loan.sweep();
    List<Claim> unreachable = new ArrayList<>();
    synchronized (LOCK) {
      for (Claim claim = newest; claim != null; claim = claim.older) {
        if (claim.refersTo(null)) {
          unreachable.add(claim);
        }
      }
    }
    for (Claim claim : unreachable) {
      claim.free();
    }
  }
}
