package io.tadpole.internal.memory;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The storage made inside a scope.
 *
 * <p>Every storage points to its region and counts as closed once that has ended. Only storage with
 * memory to give back is also listed, weakly, so small arrays cost a scope nothing.
 */
public final class Region {
  private static final ThreadLocal<@Nullable Region> CURRENT = new ThreadLocal<>();

  /** Spares programs without scopes the thread-local. A thread always sees its own write. */
  private static boolean everOpened;

  /** Null if any thread may enter, keep and end. */
  private final @Nullable Thread thread;

  private final @Nullable Region parent;
  private List<WeakReference<Storage>> members = new ArrayList<>();
  private int pruneAt = 1024;
  private volatile boolean ended;

  private Region(@Nullable Region parent, @Nullable Thread thread) {
    this.thread = thread;
    this.parent = parent;
  }

  /** Opens a region inside this thread's current one. */
  public static Region open() {
    Region region = new Region(current(), Thread.currentThread());
    resume(region);
    return region;
  }

  /** Returns a region inside this thread's current one, for any thread to {@link #enter}. */
  public static Region unconfined() {
    return new Region(current(), null);
  }

  /** Makes this the thread's current region, and returns the one to {@link #returnTo}. */
  public @Nullable Region enter(String op) {
    checkThread(op);
    Region previous = current();
    returnTo(this);
    return previous;
  }

  /** Resumes {@code region}, or if that has ended the nearest one around it that has not. */
  public static void returnTo(@Nullable Region region) {
    while (region != null && region.ended) {
      region = region.parent;
    }
    resume(region);
  }

  /** Returns the region that this thread's new arrays join, if any. */
  public static @Nullable Region current() {
    return everOpened ? CURRENT.get() : null;
  }

  /**
   * Makes new arrays join no region until {@link #resume} is given the region that this returns.
   */
  public static @Nullable Region suspend() {
    Region region = current();
    resume(null);
    return region;
  }

  /** Makes {@code region} this thread's current one. */
  public static void resume(@Nullable Region region) {
    everOpened = true;
    CURRENT.set(region);
  }

  /** Returns the region that was current when this one opened. */
  public @Nullable Region parent() {
    return parent;
  }

  public boolean hasEnded() {
    return ended;
  }

  /** Locks, since any thread may share a small array and so give it memory to list. */
  synchronized void add(Storage storage) {
    if (members.size() >= pruneAt) {
      members.removeIf(
          member -> {
            Storage held = member.get();
            return held == null || held.region() != this || held.isClosed();
          });
      pruneAt = Math.max(pruneAt, 2 * members.size());
    }
    members.add(new WeakReference<>(storage));
  }

  /** Hands {@code storage} to the enclosing region, if it is in this one or one inside it. */
  public void keep(String op, Storage storage) {
    checkThread(op);
    storage.checkOpen(op);
    for (Region region = storage.region(); region != null; region = region.parent) {
      if (region == this) {
        storage.join(parent);
        return;
      }
    }
  }

  /** Closes this region's storage, after that of any region still open inside it. */
  public void end(String op) {
    checkThread(op);
    if (ended) {
      return;
    }
    Region inner = current();
    while (inner != null && inner != this) {
      inner = inner.parent;
    }
    if (inner == this) {
      for (Region open = current(); open != null && open != this; open = open.parent) {
        open.closeMembers();
      }
      resume(parent);
    }
    closeMembers();
  }

  private void closeMembers() {
    List<WeakReference<Storage>> listed;
    synchronized (this) {
      ended = true;
      listed = members;
      members = new ArrayList<>();
    }
    boolean collected = false;
    for (WeakReference<Storage> member : listed) {
      Storage storage = member.get();
      collected |= storage == null;
      if (storage != null && storage.region() == this) {
        storage.close();
      }
    }
    if (collected) {
      // The JVM reports these a little later, and a scope releases at once.
      Reclaimer.sweep();
    }
  }

  private void checkThread(String op) {
    if (thread != null && thread != Thread.currentThread()) {
      throw new IllegalStateException(
          op
              + ": this scope belongs to the thread "
              + thread.getName()
              + ". Open a scope on each thread, or use Nd4j.taskScope().");
    }
  }
}
