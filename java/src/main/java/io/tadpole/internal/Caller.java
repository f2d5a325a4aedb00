package io.tadpole.internal;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the public method that the user called, so that an error from a method made of other
 * methods gives the name that was typed. It reads the stack, and only once a call has failed.
 */
public final class Caller {
  private static final String INTERNAL = Caller.class.getPackageName();
  private static final String ROOT = INTERNAL.substring(0, INTERNAL.lastIndexOf('.'));
  private static final Set<String> CORE =
      Set.of(
          ROOT,
          INTERNAL,
          INTERNAL + ".call",
          INTERNAL + ".memory",
          ROOT + ".autodiff",
          ROOT + ".complex",
          ROOT + ".sparse");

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

  /**
   * Returns {@code message}, which begins with an operation's name and a colon, under the name that
   * the user called.
   */
  public static String named(String message) {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .filter(frame -> !isJdk(frame))
                    .takeWhile(Caller::isCore)
                    .reduce((inner, outer) -> outer))
        .flatMap(Caller::publicName)
        .map(name -> message.replaceFirst("^[\\w.]+(?=: )", name))
        .orElse(message);
  }

  /** Streams and collections stand between our own frames. */
  private static boolean isJdk(StackFrame frame) {
    return frame.getClassName().startsWith("java.");
  }

  private static boolean isCore(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    return CORE.contains(type.getPackageName())
        && type.getProtectionDomain().equals(Caller.class.getProtectionDomain());
  }

  /** Empty for a lambda, or for a call from another library straight to this package. */
  private static Optional<String> publicName(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    String name = frame.getMethodName();
    if (type.getPackageName().startsWith(INTERNAL)) {
      return Optional.empty();
    } else if (name.equals("<init>")) {
      return Optional.of(type.getSimpleName());
    }
    return Arrays.stream(type.getMethods()).map(Method::getName).filter(name::equals).findAny();
  }
}
