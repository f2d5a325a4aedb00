package io.tadpole.lifetime;

import io.tadpole.DataType;
import io.tadpole.Fixtures;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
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
