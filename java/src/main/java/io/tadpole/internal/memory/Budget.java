package io.tadpole.internal.memory;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.concurrent.locks.ReentrantLock;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Asks for a garbage collection when native memory has grown. The collector cannot see that memory,
 * so with an idle heap it would otherwise never run.
 *
 * <p>The budget is what survived the last collection, plus the larger of that and a floor. The
 * floor grows while collections take over a fifth of the time, up to the heap's limit.
 */
public final class Budget {
  private static final long LEAST_FLOOR = 256L << 20;
  private static final long MOST_FLOOR = Math.max(LEAST_FLOOR, Runtime.getRuntime().maxMemory());
  private static final ReentrantLock LOCK = new ReentrantLock();

  private static volatile long budget = LEAST_FLOOR;
  private static long floor = LEAST_FLOOR;
  private static long lastEnd = System.nanoTime();

  private Budget() {}

  /** Called after each call that allocated. */
  public static void check() {
    Reclaimer.drain();
    if (Reclaimer.claimedBytes() <= budget) {
      return;
    }
    LOCK.lock();
    try {
      if (Reclaimer.claimedBytes() > budget) {
        long start = System.nanoTime();
        long working = start - lastEnd;
        collect();
        long collecting = lastEnd - start;
        if (collecting * 4 > working) {
          // Doubling alone would sit through several long pauses of a large live heap.
          double growth = Math.max(2, (double) collecting / working);
          floor = (long) Math.min((double) MOST_FLOOR, (double) floor * growth);
        } else if (collecting * 40 < working) {
          floor = Math.max(LEAST_FLOOR, floor / 2);
        }
      }
    } finally {
      LOCK.unlock();
    }
  }

  /** Runs a collection now, and frees the native memory of every unreachable array. */
  public static void collect() {
    LOCK.lock();
    try {
      WeakReference<Object> sentinel = new WeakReference<>(new Object());
      System.gc();
      if (!sentinel.refersTo(null) && !"false".equals(System.getProperty("tadpole.forceGc"))) {
        Diagnostics.collect();
      }
      Reclaimer.sweep();
      long survived = Reclaimer.claimedBytes();
      budget = survived + Math.max(survived, floor);
      lastEnd = System.nanoTime();
    } finally {
      LOCK.unlock();
    }
  }

  /** Collects under {@code -XX:+DisableExplicitGC}. Apart, so that JMX is loaded only then. */
  private static final class Diagnostics {
    static void collect() {
      try {
        ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
        ManagementFactory.getPlatformMBeanServer().invoke(commands, "gcRun", null, null);
      } catch (JMException e) {
        System.getLogger("io.tadpole")
            .log(
                System.Logger.Level.DEBUG,
                "No collection could be forced; the memory limit still holds.",
                e);
      }
    }
  }
}
