package io.tadpole.internal;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the public method that the user called, so that an error from a method made of other
 * methods gives the name that was typed. It reads the stack, and only once a call has failed.
 */
public final class Caller {
  private static final String INTERNAL = Caller.class.getPackageName();
  private static final String ROOT = INTERNAL.substring(0, INTERNAL.lastIndexOf('.'));
  private static final Set<String> CORE =
      Set.of(ROOT, INTERNAL, ROOT + ".autodiff", ROOT + ".complex", ROOT + ".sparse");

  private Caller() {}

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
    if (type.getPackageName().equals(INTERNAL)) {
      return Optional.empty();
    } else if (name.equals("<init>")) {
      return Optional.of(type.getSimpleName());
    }
    return Arrays.stream(type.getMethods()).map(Method::getName).filter(name::equals).findAny();
  }
}
