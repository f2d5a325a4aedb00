package io.tadpole.soak;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * A server that closes nothing: temporaries of 4 KB to 40 MB beside 500 MB of live objects, for a
 * JVM with {@code -Xmx2g}. It fails on a full collection, or on 3 GB of resident memory.
 *
 * <p>Arguments: the least seconds to run, and optionally the milliseconds for which another thread
 * may stand still.
 */
public final class Service {
  private static final Path STATUS = Path.of("/proc/self/status");
  private static final long MOST_RESIDENT = 3_000_000_000L;
  private static final List<String> FULL =
      List.of("G1 Old Generation", "PS MarkSweep", "MarkSweepCompact");

  /** Temporaries of a number of floats between the two, until they add up to {@code bytes}. */
  private record Phase(int least, int most, long bytes) {}

  /** Each leaves freed blocks of sizes that the next has no use for. */
  private static final List<Phase> PHASES =
      List.of(
          new Phase(1025, 1025, 500_000_000),
          new Phase(50_000, 50_000, 1_000_000_000),
          new Phase(10_000_000, 10_000_000, 1_500_000_000),
          new Phase(1025, 10_000_000, 1_000_000_000));

  @SuppressWarnings("unused") // Keeps the compiler from dropping the allocation.
  private static volatile byte[] garbage;

  private long bytesMade;
  private long slowestCall;

  private Service() {}

  public static void main(String[] arguments) throws IOException {
    long[][][] live = new long[5000][1000][10];
    INDArray ones = Nd4j.ones(DataType.FLOAT, 10_000_000);
    settle();
    long fullBefore = collections(true);
    long othersBefore = collections(false);

    Service service = new Service();
    long end = System.nanoTime() + Long.parseLong(arguments[0]) * 1_000_000_000;
    CompletableFuture<Void> work =
        CompletableFuture.runAsync(() -> service.work(ones, end), task -> new Thread(task).start());
    long stall = 0;
    long resident = 0;
    for (long turn = 0, last = System.nanoTime(); !work.isDone(); turn++) {
      LockSupport.parkNanos(1_000_000);
      if (turn % 32 == 0) {
        resident = Math.max(resident, residentBytes());
      }
      long now = System.nanoTime();
      stall = Math.max(stall, (now - last) / 1_000_000);
      last = now;
    }
    work.join();
    Reference.reachabilityFence(live);

    long full = collections(true) - fullBefore;
    System.out.printf(
        "%d MB of temporaries, %d full collections, %d others, longest stall %d ms,"
            + " slowest call %d ms, %d MB resident%n",
        service.bytesMade / 1_000_000,
        full,
        collections(false) - othersBefore,
        stall,
        service.slowestCall / 1_000_000,
        resident / 1_000_000);
    require(full == 0, "there were full collections");
    require(resident < MOST_RESIDENT, "too much memory was resident");
    require(arguments.length < 2 || stall <= Long.parseLong(arguments[1]), "a thread stalled");
  }

  /**
   * Ends the start-up. It takes a few collections, here of plain garbage, until the live objects
   * are all old and the generations have been sized for them.
   */
  private static void settle() {
    Nd4j.getEnvironment().reclaim();
    for (long until = collections(false) + 3; collections(false) < until; ) {
      garbage = new byte[1 << 16];
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  private void work(INDArray ones, long end) {
    SplittableRandom random = new SplittableRandom(1);
    for (int turn = 0; turn < PHASES.size() || System.nanoTime() < end; turn++) {
      Phase phase = PHASES.get(turn % PHASES.size());
      for (long until = bytesMade + phase.bytes(); bytesMade < until; ) {
        double spread = (double) phase.most() / phase.least();
        long length = (long) (phase.least() * Math.pow(spread, random.nextDouble()));
        int number = random.nextInt(1000);
        long start = System.nanoTime();
        INDArray sum = ones.narrow(0, 0, length).add(number);
        slowestCall = Math.max(slowestCall, System.nanoTime() - start);
        require(sum.getDouble(random.nextLong(length)) == number + 1, "a sum was wrong");
        bytesMade += 4 * length;
      }
    }
  }

  private static long collections(boolean full) {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .filter(bean -> FULL.contains(bean.getName()) == full && !bean.getName().endsWith("Pauses"))
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }

  /** Returns 0 where there is no {@code /proc}. */
  private static long residentBytes() throws IOException {
    if (!System.getProperty("os.name").equals("Linux")) {
      return 0;
    }
    String status = Files.readString(STATUS);
    // ZGC's heap is shared memory, which JDK 17 maps, and Linux counts, three times.
    long shared = bytes(status, "RssShmem:");
    return bytes(status, "VmRSS:") - shared + Math.min(shared, Runtime.getRuntime().totalMemory());
  }

  private static long bytes(String status, String field) {
    int start = status.indexOf(field) + field.length();
    return 1024 * Long.parseLong(status.substring(start, status.indexOf("kB", start)).strip());
  }
}
