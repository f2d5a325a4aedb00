package io.tadpole.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the name of the public method that the user called, for errors. Most methods pass their
 * name down as {@code op}; this is for those that are made of other public methods.
 */
public final class Caller {
  private static final ThreadLocal<@Nullable String> OUTERMOST = new ThreadLocal<>();

  private Caller() {}

  /**
   * Runs the body of the public method {@code op}, which is made of other public methods. Errors
   * from those then begin with {@code op}, unless this is itself inside such a body.
   */
  public static <T extends @Nullable Object> T as(String op, Supplier<T> body) {
    if (OUTERMOST.get() != null) {
      return body.get();
    }
    OUTERMOST.set(op);
    try {
      return body.get();
    } finally {
      OUTERMOST.set(null);
    }
  }

  /** The same, for a body with no result. */
  public static void run(String op, Runnable body) {
    as(
        op,
        () -> {
          body.run();
          return op;
        });
  }

  /** Returns the name that an error of {@code op} begins with. */
  public static String name(String op) {
    String outermost = OUTERMOST.get();
    return outermost == null ? op : outermost;
  }
}
