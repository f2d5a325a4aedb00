package io.tadpole.cli;

import io.tadpole.internal.call.FileCalls;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Shows how far the engine is with a large file. */
final class Progress {
  private static final long LARGE_BYTES = 64 << 20;
  private static final long PERIOD_MILLIS = 200;

  private Progress() {}

  /** Returns the result of {@code work}, which loads or saves one file. */
  static <T> T during(String verb, PrintStream err, Supplier<T> work) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
    boolean shown = false;
    try {
      do {
        result
            .handle((value, failure) -> true)
            .completeOnTimeout(false, PERIOD_MILLIS, TimeUnit.MILLISECONDS)
            .join();
        var progress = FileCalls.progress("progress");
        long[] bytes = {progress.done(), progress.expected()};
        if (bytes[1] >= LARGE_BYTES && !result.isCompletedExceptionally()) {
          err.printf(
              "\r%s %d of %d MiB ",
              verb, (result.isDone() ? bytes[1] : bytes[0]) >> 20, bytes[1] >> 20);
          err.flush();
          shown = true;
        }
      } while (!result.isDone());
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      if (shown) {
        err.println();
      }
    }
  }
}
