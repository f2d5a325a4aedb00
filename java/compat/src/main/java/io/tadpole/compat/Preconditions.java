package io.tadpole.compat;

import io.tadpole.INDArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks with a message in which each {@code %s} stands for an argument, and {@code %ndShape},
 * {@code %ndRank}, {@code %ndLength} and {@code %ndStride} for that property of an array.
 */
public final class Preconditions {
  private static final Pattern PLACE = Pattern.compile("%(s|ndShape|ndRank|ndLength|ndStride)");

  private Preconditions() {}

  /** Throws {@link IllegalArgumentException} unless {@code condition} holds. */
  public static void checkArgument(boolean condition) {
    checkArgument(condition, "checkArgument: the condition is false.");
  }

  /** Throws {@link IllegalArgumentException} with the message unless {@code condition} holds. */
  public static void checkArgument(
      boolean condition, String message, @Nullable Object... arguments) {
    if (!condition) {
      throw new IllegalArgumentException(format(message, arguments));
    }
  }

  /** Throws {@link IllegalStateException} unless {@code condition} holds. */
  public static void checkState(boolean condition) {
    checkState(condition, "checkState: the condition is false.");
  }

  /** Throws {@link IllegalStateException} with the message unless {@code condition} holds. */
  public static void checkState(boolean condition, String message, @Nullable Object... arguments) {
    if (!condition) {
      throw new IllegalStateException(format(message, arguments));
    }
  }

  /** Throws {@link NullPointerException} if {@code value} is null. */
  public static void checkNotNull(@Nullable Object value) {
    checkNotNull(value, "checkNotNull: the value is null.");
  }

  /** Throws {@link NullPointerException} with the message if {@code value} is null. */
  public static void checkNotNull(
      @Nullable Object value, String message, @Nullable Object... arguments) {
    if (value == null) {
      throw new NullPointerException(format(message, arguments));
    }
  }

  /** Throws {@link IllegalArgumentException} with the message. */
  public static void throwEx(String message, @Nullable Object... arguments) {
    checkArgument(false, message, arguments);
  }

  /** Throws {@link IllegalStateException} with the message. */
  public static void throwStateEx(String message, @Nullable Object... arguments) {
    checkState(false, message, arguments);
  }

  private static String format(String message, @Nullable Object[] arguments) {
    Iterator<@Nullable Object> rest = Arrays.asList(arguments).iterator();
    String text =
        PLACE
            .matcher(String.valueOf(message))
            .replaceAll(
                place ->
                    Matcher.quoteReplacement(
                        rest.hasNext() ? show(place.group(1), rest.next()) : place.group()));
    List<String> extra = new ArrayList<>();
    rest.forEachRemaining(argument -> extra.add(show("s", argument)));
    return extra.isEmpty() ? text : text + " [" + String.join(",", extra) + "]";
  }

  private static String show(String place, @Nullable Object argument) {
    Object shown =
        !(argument instanceof INDArray array)
            ? argument
            : switch (place) {
              case "ndShape" -> array.shape();
              case "ndRank" -> array.rank();
              case "ndLength" -> array.length();
              case "ndStride" -> array.stride();
              default -> array;
            };
    // This prints Java arrays of every type by their elements.
    String inBrackets = Arrays.deepToString(new Object[] {shown});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }
}
