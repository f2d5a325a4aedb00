package io.tadpole.lifetime;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.Fixtures;
import io.tadpole.INDArray;
import io.tadpole.NativeMemoryException;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.numpy.Np;
import io.tadpole.sparse.SparseArray;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What {@link FreshJvmTest} runs in JVMs of their own. Each prints one number. */
final class MemoryProbe {
  static final Path STATUS = Path.of("/proc/self/status");
  static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

  private MemoryProbe() {}

  public static void main(String[] arguments) throws Exception {
    System.out.println(
        switch (arguments[0]) {
          case "temporaries" ->
              peakAfterTemporaries(Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
          case "close" -> megabytesThatCloseReturns();
          case "long calls" -> peakAfterLongCalls();
          case "read elsewhere" -> collectionsWhileAnotherThreadReads();
          case "too large" -> collectionsBeforeARefusal();
          case "large" -> collectionsForLargeTemporaries();
          case "long-lived" -> peakOfLongLivedArrays();
          case "gone quiet" -> unreleasedAfterTheLastAllocation();
          case "svd", "sparse product", "sparse sum" -> growthBeforeARefusal(arguments[0]);
          case "no addresses" -> solveWithFewAddresses();
          case "limit" -> Nd4j.getEnvironment().memoryLimit();
          case "threads" -> Nd4j.getEnvironment().maxThreads();
          default -> rightSumsOfFirstCalls();
        });
  }

  private static long megabytes(String field) throws IOException {
    String line =
        Files.readAllLines(STATUS).stream()
            .filter(text -> text.startsWith(field))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000;
  }

  private static long peakAfterTemporaries(int count, int floats) throws IOException {
    INDArray array = Nd4j.zeros(DataType.FLOAT, floats);
    for (int i = 0; i < count; i++) {
      array = array.add(1);
    }
    if (array.getDouble(-1) != count) {
      throw new AssertionError(array);
    }
    return megabytes("VmHWM");
  }

  private static long peakAfterLongCalls() throws IOException {
    List<INDArray> rows = Stream.generate(() -> Nd4j.ones(1, 784)).limit(64).toList();
    for (int i = 0; i < 3000; i++) {
      Nd4j.vstack(rows).close();
    }
    return megabytes("VmHWM");
  }

  private static long fullCollections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .filter(collector -> collector.getName().equals("MarkSweepCompact"))
        .findAny()
        .orElseThrow()
        .getCollectionCount();
  }

  private static long collectionsWhileAnotherThreadReads() throws Exception {
    ExecutorService reader = Executors.newSingleThreadExecutor();
    for (int i = 0; i < 600; i++) {
      try (INDArray result = Nd4j.ones(DataType.FLOAT, 1 << 18)) {
        var unused = reader.submit(() -> result.getDouble(0)).get();
      }
    }
    reader.shutdown();
    return fullCollections();
  }

  private static long collectionsBeforeARefusal() {
    try {
      throw new AssertionError(Nd4j.zeros(1L << 20, 1L << 20).length());
    } catch (NativeMemoryException expected) {
      return fullCollections();
    }
  }

  /** Zeros touch no page, so these cost addresses only. */
  private static INDArray hundredMegabytes() {
    return Nd4j.zeros(DataType.BYTE, 100_000_000);
  }

  private static long collectionsForLargeTemporaries() {
    for (int i = 0; i < 100; i++) {
      hundredMegabytes();
    }
    if (Nd4j.getEnvironment().peakBytes() > 1_000_000_000) {
      throw new AssertionError(Nd4j.getEnvironment().peakBytes());
    }
    return fullCollections();
  }

  private static long peakOfLongLivedArrays() {
    INDArray[] cache = new INDArray[3];
    for (int i = 0; i < 100; i++) {
      cache[i % cache.length] = hundredMegabytes();
    }
    return Nd4j.getEnvironment().peakBytes() / 1_000_000;
  }

  private static long unreleasedAfterTheLastAllocation() throws InterruptedException {
    ByteBuffer memory = ByteBuffer.allocateDirect(1 << 20);
    CountDownLatch released = new CountDownLatch(24);
    for (long i = released.getCount(); i > 0; i--) {
      Nd4j.wrap(memory, DataType.BYTE, new long[] {1 << 20}, 'c', released::countDown);
    }
    System.gc();
    return released.await(1, TimeUnit.MINUTES) ? 0 : released.getCount();
  }

  private static Object compute(String work, int side) {
    return switch (work) {
      case "svd" -> Np.linalg.svd(Nd4j.rand(DataType.DOUBLE, side, side));
      case "sparse product" ->
          SparseArray.fromDense(Nd4j.ones(side, 1)).mmul(SparseArray.fromDense(Nd4j.ones(1, side)));
      default -> SparseArray.fromDense(Nd4j.ones(side, side)).sum(0);
    };
  }

  /** The operands and the result fit in the limit, and the working memory does not. */
  private static long growthBeforeARefusal(String work) throws IOException {
    Environment engine = Nd4j.getEnvironment();
    compute(work, 10);
    long before = megabytes("VmRSS");
    engine.setMemoryLimit(40_000_000);
    try (Scope unused = Nd4j.scope()) {
      compute(work, 1000);
      throw new AssertionError("it was not refused");
    } catch (NativeMemoryException expected) {
      long growth = megabytes("VmHWM") - before;
      // All that the refused call held has left the count.
      Nd4j.zeros(DataType.BYTE, engine.memoryLimit()).close();
      return growth;
    }
  }

  private static void limitAddresses(String bytes) throws Exception {
    String process = Long.toString(ProcessHandle.current().pid());
    if (new ProcessBuilder(PRLIMIT.toString(), "--pid", process, "--as=" + bytes + ":")
            .start()
            .waitFor()
        != 0) {
      throw new AssertionError("prlimit failed");
    }
  }

  private static long solveWithFewAddresses() throws Exception {
    INDArray matrix = Nd4j.eye(100).castTo(DataType.DOUBLE);
    Supplier<INDArray> solve = () -> Np.linalg.solve(matrix, matrix);
    limitAddresses("unlimited");
    limitAddresses(Long.toString((megabytes("VmSize") + 40) * 1_000_000));
    try {
      throw new AssertionError(solve.get());
    } catch (NativeMemoryException expected) {
      limitAddresses("unlimited");
      return solve.get().sumNumber().longValue();
    }
  }

  private static long megabytesThatCloseReturns() throws IOException {
    INDArray array = Nd4j.ones(DataType.FLOAT, 100_000_000).putScalar(0, 2);
    long before = megabytes("VmRSS");
    array.close();
    return before - megabytes("VmRSS");
  }

  private static long rightSumsOfFirstCalls() throws InterruptedException {
    List<Number> sums = new CopyOnWriteArrayList<>();
    Runnable work =
        () -> {
          INDArray m = Fixtures.counting(3, 4);
          for (int i = 0; i < 1000; i++) {
            m.putRow(0, Nd4j.zeros(DataType.DOUBLE, 4));
          }
          sums.add(m.sumNumber());
        };
    List<Thread> threads = Stream.generate(() -> new Thread(work)).limit(8).toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    return sums.stream().filter(sum -> sum.doubleValue() == 68).count();
  }
}
