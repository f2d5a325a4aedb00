package io.tadpole.compat;

import org.jspecify.annotations.Nullable;

/** Tests of strings that may be null. */
public final class StringUtils {
  private StringUtils() {}

  /** Returns whether {@code text} has any character. */
  public static boolean hasLength(@Nullable CharSequence text) {
    return text != null && !text.isEmpty();
  }

  /** Returns whether {@code text} has any character but white space. */
  public static boolean hasText(@Nullable CharSequence text) {
    return text != null && !text.toString().isBlank();
  }
}
