package io.tadpole.lifetime;

import io.tadpole.DataType;
import io.tadpole.Fixtures;
import io.tadpole.INDArray;
import io.tadpole.NativeMemoryException;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** What {@link FreshJvmTest} runs in JVMs of their own. Each prints one number. */
final class MemoryProbe {
  static final Path STATUS = Path.of("/proc/self/status");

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
