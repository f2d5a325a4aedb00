package io.tadpole.autodiff;

import java.io.Console;
import java.io.PrintStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line that is drawn over itself, once training has taken long enough to wonder about. */
final class ProgressLine implements AutoCloseable {
  private static final long PAUSE_NANOS = 250_000_000;

  private final @Nullable PrintStream terminal;
  private long drawnAt = System.nanoTime();
  private int width;

  /** With null, as when the output goes to a file or a pipe, nothing is drawn. */
  ProgressLine(@Nullable PrintStream terminal) {
    this.terminal = terminal;
  }

  @SuppressWarnings("SystemConsoleNull") // Where a console may be a pipe, it is asked.
  static ProgressLine onAnyTerminal() {
    Console console = System.console();
    try {
      boolean isTerminal =
          console != null
              && (Runtime.version().feature() < 22
                  || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
      return new ProgressLine(isTerminal ? System.err : null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("JDK 22 has Console.isTerminal.", e);
    }
  }

  void show(int epoch, int epochs, long batch, Loss mean) {
    if (terminal != null && System.nanoTime() - drawnAt > PAUSE_NANOS) {
      String line =
          String.format(
              Locale.ROOT,
              "epoch %d of %d, batch %d, loss %.4g",
              epoch,
              epochs,
              batch,
              mean.totalLoss());
      width = Math.max(width, line.length());
      // The cursor goes back, so that a listener's output covers the line.
      terminal.print(line + " ".repeat(width - line.length()) + "\r");
      terminal.flush();
      drawnAt = System.nanoTime();
    }
  }

  @Override
  public void close() {
    if (terminal != null && width > 0) {
      terminal.print(" ".repeat(width) + "\r");
      terminal.flush();
    }
  }
}
