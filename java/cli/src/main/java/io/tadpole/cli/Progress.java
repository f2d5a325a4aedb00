package io.tadpole.cli;

import io.tadpole.Environment;
import io.tadpole.Nd4j;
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
        Environment engine = Nd4j.getEnvironment();
        long expected = engine.fileBytesExpected();
        if (expected >= LARGE_BYTES && !result.isCompletedExceptionally()) {
          long done = result.isDone() ? expected : engine.fileBytesDone();
          err.printf("\r%s %d of %d MiB ", verb, done >> 20, expected >> 20);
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
