package io.tadpole.compat;

import org.jspecify.annotations.Nullable;

/** Checks of arguments and state. */
public final class Assert {
  private Assert() {}

  /** Throws {@link IllegalArgumentException} unless {@code condition} holds. */
  public static void isTrue(boolean condition) {
    isTrue(condition, "isTrue: the condition is false.");
  }

  /**
   * Throws {@link IllegalArgumentException} with {@code message} unless {@code condition} holds.
   */
  public static void isTrue(boolean condition, String message) {
    Preconditions.checkArgument(condition, message);
  }

  /** Throws {@link IllegalArgumentException} if {@code value} is null. */
  public static void notNull(@Nullable Object value) {
    notNull(value, "notNull: the value is null.");
  }

  /** Throws {@link IllegalArgumentException} with {@code message} if {@code value} is null. */
  public static void notNull(@Nullable Object value, String message) {
    isTrue(value != null, message);
  }

  /** Throws {@link IllegalStateException} unless {@code condition} holds. */
  public static void state(boolean condition) {
    state(condition, "state: the condition is false.");
  }

  /** Throws {@link IllegalStateException} with {@code message} unless {@code condition} holds. */
  public static void state(boolean condition, String message) {
    Preconditions.checkState(condition, message);
  }
}
