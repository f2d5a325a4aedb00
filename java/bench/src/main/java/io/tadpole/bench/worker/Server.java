package io.tadpole.bench.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/**
 * A worker on the JVM: it answers the requests that {@code io.tadpole.bench.Worker} describes, for
 * the {@link Library} whose class is its argument.
 */
public final class Server {
  /**
   * Above this, garbage is collected between iterations, so that a library that never asks for a
   * collection cannot exhaust the machine.
   */
  private static final long RESIDENT_LIMIT = 4L << 30;

  private record Ready(Callable<?> work, int callers) {}

  private final Library library;
  private final Map<String, Ready> tasks = new HashMap<>();
  private final List<Object> liveHeap = new ArrayList<>();

  private Server(Library library) {
    this.library = library;
  }

  public static void main(String[] args) throws Exception {
    Server server =
        new Server(Class.forName(args[0]).asSubclass(Library.class).getConstructor().newInstance());
    // Loads JMH before anything is timed.
    Timed.nanosPerCall(Object::new, 1, 1);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      try {
        System.out.println("\n@ok " + server.answer(request.split(" ", 3)));
      } catch (Skipped skip) {
        System.out.println("\n@failed " + Skipped.PREFIX + skip.getMessage());
      } catch (Exception | LinkageError | OutOfMemoryError failure) {
        System.out.println("\n@failed " + failure.toString().replace('\n', ' '));
      }
    }
    System.exit(0);
  }

  private String answer(String[] request) throws Exception {
    switch (request[0]) {
      case "describe" -> {
        return library.describe();
      }
      case "prepare" -> {
        Spec spec = Spec.parse(request[2]);
        return prepare(request[1], spec, library.prepare(spec));
      }
      case "time" -> {
        Ready ready = Objects.requireNonNull(tasks.get(request[1]));
        double nanos = Timed.nanosPerCall(ready.work, Integer.parseInt(request[2]), ready.callers);
        if (status("VmRSS") > RESIDENT_LIMIT) {
          System.gc();
        }
        return Double.toString(nanos);
      }
      case "threads" -> library.setThreads(Integer.parseInt(request[1]));
      case "clear" -> {
        tasks.clear();
        liveHeap.clear();
        library.clear();
        System.gc();
      }
      default -> throw new IllegalArgumentException("there is no request " + request[0]);
    }
    return "";
  }

  private <R> String prepare(String slot, Spec spec, Task<R> task) throws Exception {
    while (liveHeap.size() < spec.option("liveObjects", 0) / 2000) {
      Map<Integer, Integer> tree = new TreeMap<>();
      for (int key = 1000; key < 2000; key++) {
        tree.put(key, 0);
      }
      liveHeap.add(tree);
    }
    int repeats = spec.option("repeat", 1);
    boolean releases = spec.closes();
    Callable<?> work =
        () -> {
          R result = task.compute().call();
          if (releases) {
            task.release().accept(result);
          }
          return result;
        };
    tasks.put(
        slot, new Ready(repeats == 1 ? work : repeated(work, repeats), spec.option("callers", 1)));

    long idle = resetPeak();
    long start = System.nanoTime();
    R result = task.compute().call();
    long nanos = System.nanoTime() - start;
    long peak = idle < 0 ? -1 : status("VmHWM") - idle;
    double[] digest = task.digest().apply(result);
    task.release().accept(result);
    return nanos
        + " "
        + peak
        + " "
        + Arrays.stream(digest).mapToObj(Double::toString).collect(joining(" "));
  }

  private static Callable<?> repeated(Callable<?> work, int count) {
    return () -> {
      for (int i = 1; i < count; i++) {
        var unused = work.call();
      }
      return work.call();
    };
  }

  /** Returns the resident bytes, or -1 where the system cannot restart their peak. */
  private static long resetPeak() {
    try {
      Files.writeString(Path.of("/proc/self/clear_refs"), "5");
      return status("VmRSS");
    } catch (IOException notLinux) {
      return -1;
    }
  }

  private static long status(String field) {
    try {
      return Files.readAllLines(Path.of("/proc/self/status")).stream()
          .filter(line -> line.startsWith(field))
          .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException notLinux) {
      return -1;
    }
  }
}
