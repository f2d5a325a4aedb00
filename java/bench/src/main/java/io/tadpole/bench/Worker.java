package io.tadpole.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A peer's process, which starts again after it dies. It reads a request from each line, and
 * answers with a line that starts with {@code @ok} or {@code @failed}. A failure whose text starts
 * with {@code skipped:} says that something is not on this machine.
 *
 * <ul>
 *   <li>{@code describe} gives a name and a version.
 *   <li>{@code threads N} limits the threads of a call.
 *   <li>{@code prepare SLOT SPEC} makes inputs and calls once. It gives the nanoseconds, the growth
 *       of peak memory or -1, and a digest of the result.
 *   <li>{@code time SLOT MILLIS} calls for that long, and at least once. It gives the nanoseconds
 *       of a call.
 *   <li>{@code clear} empties the slots.
 * </ul>
 */
final class Worker implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;
  private static final int SETTLE_MILLIS = 300;

  private final ProcessBuilder launcher;
  private @Nullable Process process;

  Worker(ProcessBuilder launcher) {
    this.launcher = launcher;
  }

  String ask(String request) throws IOException {
    Process running = process != null && process.isAlive() ? process : launcher.start();
    process = running;
    var watchdog =
        CompletableFuture.runAsync(
            running::destroyForcibly,
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
    try {
      running.outputWriter(UTF_8).append(request).append('\n').flush();
      BufferedReader answers = running.inputReader(UTF_8);
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        if (line.startsWith("@ok")) {
          return line.substring("@ok".length()).strip();
        }
        if (line.startsWith("@failed")) {
          throw new IOException(line.substring("@failed".length()).strip());
        }
      }
      close();
      throw new IOException(
          "it died, or was stopped after "
              + PATIENCE_SECONDS
              + " s; see "
              + launcher.redirectError().file().getName());
    } finally {
      watchdog.cancel(false);
    }
  }

  /**
   * Waits for threads that spin after a call, as those of OpenBLAS and OpenMP do, so that they take
   * nothing from the next contestant.
   */
  void settle() throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(SETTLE_MILLIS);
    while (process != null && mayBeBusy(process) && System.nanoTime() < deadline) {
      Thread.sleep(2);
    }
  }

  private static boolean mayBeBusy(Process process) {
    try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
      for (Path thread : threads.toList()) {
        if (Files.readString(thread.resolve("stat")).contains(") R ")) {
          return true;
        }
      }
      return false;
    } catch (IOException notLinuxOrThreadEnded) {
      return true;
    }
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
    process = null;
  }
}
