package io.tadpole.internal.memory;

import io.tadpole.internal.load.NativeLoader;
import io.tadpole.internal.load.Natives;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Makes the collector feel native memory, which it cannot see.
 *
 * <p>Native memory may grow by an <i>allowance</i> between two young collections. A thread that
 * grows it pays with <i>ballast</i>: garbage on the heap. The total paid is the heap's size times
 * the square of the share of the allowance that is used, so a young collection comes before the
 * allowance is spent, and a program whose own garbage brings one early pays next to nothing.
 *
 * <p>Only what young collections leave behind can lead to a forced collection.
 */
public final class Budget {
  /** Growth is paid for in steps of at least this, so most calls only compare two numbers. */
  private static final long STEP = 1 << 20;

  private static final long LEAST_WISH = 256L << 20;
  private static final long MOST_HEAP = Runtime.getRuntime().maxMemory();

  /** How many arrays a call frees at most, so that none is held up by a whole collection's. */
  private static final int BATCH = 256;

  private static final AtomicBoolean WARNED = new AtomicBoolean();

  /** Guards the fields below. Held through a forced collection, so that threads share one. */
  private static final ReentrantLock LOCK = new ReentrantLock();

  private static long youngCollections;

  /** The growth since the last collection. */
  private static long grown;

  /** The least that arrays have held since the last forced collection. */
  private static long survived;

  private static CompletableFuture<?> cycle = CompletableFuture.completedFuture(null);

  /** The growth before {@link #cycle} began, which stays in memory until it ends. */
  private static long awaitingCycle;

  private Budget() {}

  /** Called after each call that allocated. */
  public static void check() {
    Reclaimer.drain(BATCH);
    if (Reclaimer.growth() >= STEP) {
      pay();
    }
  }

  private static void pay() {
    long seen;
    double ballast = 0;
    LOCK.lock();
    try {
      seen = Collector.youngCollections();
      if (seen != youngCollections) {
        youngCollections = seen;
        grown = 0;
      }
      long before = grown;
      grown += Reclaimer.takeGrowth();
      long heap = Runtime.getRuntime().totalMemory();
      long allowance = allowance(heap);
      Natives.limitPool(allowance, grown + (cycle.isDone() ? 0 : awaitingCycle));
      if (Collector.takesBallast()) {
        double share = (double) grown / (double) allowance;
        double earlier = (double) before / (double) allowance;
        ballast = (double) heap * (share * share - earlier * earlier);
        checkSurvivors(heap);
      } else if (grown >= allowance / 2) {
        startCycle();
      }
    } finally {
      LOCK.unlock();
    }
    Reclaimer.watchCollections();
    if (Collector.addBallast((long) ballast, seen)) {
      // The JVM reports them a little later, by when the next call would have taken fresh pages.
      Reclaimer.sweep(BATCH);
    }
  }

  /** Returns what arrays may hold: the limit, or less if the heap leaves less of the machine. */
  private static long room(long heap) {
    return Math.min(Natives.memoryLimit(), NativeLoader.usableMemory() - heap);
  }

  /** Returns the bytes of arrays that are older than the last collection. */
  private static long older() {
    return Math.max(0, Reclaimer.claimedBytes() - grown);
  }

  /** A larger allowance costs memory, and a smaller one ballast. */
  private static long allowance(long heap) {
    long most = Math.min(MOST_HEAP / 5 * 2, MOST_HEAP / 10 * 13 - heap);
    long wish = Math.max(LEAST_WISH, Math.min(heap, most));
    long least = Math.max(STEP, Math.min(LEAST_WISH / 4, Natives.memoryLimit() / 4));
    return Math.min(wish, Math.max(least, (room(heap) - older()) / 2));
  }

  /**
   * Arrays that die in the old generation add nothing to it that would bring its collection on. So
   * one is forced when older arrays have doubled and outgrown the heap, or are halfway to the
   * limit.
   */
  private static void checkSurvivors(long heap) {
    survived = Math.min(survived, Reclaimer.claimedBytes());
    long outgrown = Math.max(survived, Math.max(MOST_HEAP, 2 * LEAST_WISH));
    long halfway = Math.max((room(heap) - survived) / 2, Math.max(LEAST_WISH, survived / 8));
    long most = survived + Math.min(outgrown, halfway);
    if (older() > most) {
      Reclaimer.sweep();
      if (older() > most) {
        force("arrays that outlived young collections hold " + (older() >> 20) + " MiB");
      }
    }
  }

  /** Has a concurrent collector run beside the program, which waits only if it is a cycle ahead. */
  private static void startCycle() {
    warnOnce(
        "Tadpole asked for a concurrent garbage collection, as this collector has no young"
            + " collections that release arrays. For fewer of them, put each request or step in"
            + " Nd4j.scope().");
    cycle.exceptionally(failure -> null).join();
    awaitingCycle = grown;
    grown = 0;
    cycle =
        CompletableFuture.runAsync(
            Collector::collectAll,
            task -> {
              Thread thread = new Thread(null, task, "tadpole-collect", 0, false);
              thread.setDaemon(true);
              thread.start();
            });
  }

  /** The first remedy for a call that lacked memory: frees what a young collection can find. */
  public static void collectYoung() {
    if (Collector.takesBallast()) {
      Collector.addBallast(MOST_HEAP, Collector.youngCollections());
    }
    Reclaimer.sweep();
  }

  /** The last remedy: {@link #collect}, with a warning that gives {@code reason} the first time. */
  public static void force(String reason) {
    warnOnce(
        "Tadpole forced a full garbage collection, as "
            + reason
            + ". To avoid that, close() long-lived arrays when they are replaced, or raise -Xmx and"
            + " the memory limit. With -XX:+ExplicitGCInvokesConcurrent, G1 does it without a long"
            + " pause.");
    collect();
  }

  private static void warnOnce(String message) {
    if (!WARNED.getAndSet(true)) {
      System.getLogger("io.tadpole")
          .log(System.Logger.Level.WARNING, message + " This is said only once.");
    }
  }

  /** Collects the whole heap now, and frees the native memory of every unreachable array. */
  public static void collect() {
    LOCK.lock();
    try {
      Collector.collectAll();
      Reclaimer.sweep();
      survived = Reclaimer.claimedBytes();
      grown = 0;
    } finally {
      LOCK.unlock();
    }
  }
}
