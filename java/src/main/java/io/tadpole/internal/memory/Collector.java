package io.tadpole.internal.memory;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Set;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;

/** The two ways to bring about a garbage collection. {@link Budget} decides when. */
final class Collector {
  /**
   * The young collectors of G1, Parallel, Serial and OpenJ9. ZGC's and Shenandoah's are not here:
   * garbage makes threads wait for them, and ZGC's never finds an unreachable array.
   */
  private static final Set<String> YOUNG_NAMES =
      Set.of("G1 Young Generation", "PS Scavenge", "Copy", "scavenge");

  private static final @Nullable GarbageCollectorMXBean YOUNG =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          .filter(bean -> YOUNG_NAMES.contains(bean.getName()))
          .findAny()
          .orElse(null);

  /** Small enough that every collector makes it in the young generation. */
  private static final int PIECE_BYTES = 64 << 10;

  @SuppressWarnings("unused") // Keeps the compiler from dropping the allocation.
  private static volatile byte @Nullable [] piece;

  private Collector() {}

  /** Returns whether ballast leads to collections that find unreachable arrays. */
  static boolean takesBallast() {
    return YOUNG != null;
  }

  static long youngCollections() {
    return YOUNG == null ? 0 : YOUNG.getCollectionCount();
  }

  /**
   * Allocates garbage, up to {@code bytes}, for as long as the count of young collections is {@code
   * seen}. Returns whether it has changed.
   */
  static boolean addBallast(long bytes, long seen) {
    for (long left = bytes; left > 0 && youngCollections() == seen; left -= PIECE_BYTES) {
      piece = new byte[(int) Math.min(left, PIECE_BYTES)];
    }
    return youngCollections() != seen;
  }

  /** Collects the whole heap, even under {@code -XX:+DisableExplicitGC}. */
  static void collectAll() {
    WeakReference<Object> sentinel = new WeakReference<>(new Object());
    System.gc();
    if (sentinel.refersTo(null) || "false".equals(System.getProperty("tadpole.forceGc"))) {
      return;
    }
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
