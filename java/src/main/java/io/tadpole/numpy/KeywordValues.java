package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the values of {@link Keywords}. Use that class; this one only keeps its state. */
public abstract sealed class KeywordValues permits Keywords {
  /** Null in {@link Keywords#NONE}, whose name and value mean nothing. */
  private final @Nullable KeywordValues earlier;

  private final String name;
  private final Object value;

  KeywordValues(@Nullable KeywordValues earlier, String name, Object value) {
    this.earlier = earlier;
    this.name = name;
    this.value = value;
  }

  /** Returns a copy with the keyword {@code name}, or {@code this} if {@code value} is null. */
  public Keywords with(String name, @Nullable Object value) {
    required("with", name);
    return value == null ? (Keywords) this : new Keywords((Keywords) this, name, value);
  }

  static void check(String op, Keywords given, String... known) {
    for (KeywordValues at = required(op, given); at.earlier != null; at = at.earlier) {
      if (!Arrays.asList(known).contains(at.name)) {
        throw new IllegalArgumentException(
            op + ": " + at.name + " is not among its further keywords, " + List.of(known) + ".");
      }
    }
  }

  /** Returns the last value given for {@code keyword}, or null if there is none. */
  <T> @Nullable T get(String op, String keyword, Class<T> type) {
    KeywordValues at = this;
    while (at.earlier != null && !at.name.equals(keyword)) {
      at = at.earlier;
    }
    if (at.earlier == null) {
      return null;
    }
    Object fitted = fitted(at.value, type);
    if (type == Object.class ? isOperand(fitted) : type.isInstance(fitted)) {
      return type.cast(fitted);
    }
    String needed = type == Object.class ? "an array or a number" : "a " + type.getSimpleName();
    throw new IllegalArgumentException(
        op
            + ": "
            + keyword
            + " must be "
            + needed
            + ", not a "
            + at.value.getClass().getSimpleName()
            + ".");
  }

  private static boolean isOperand(Object value) {
    return value instanceof INDArray || value instanceof Number;
  }

  /** Functions differ in the type of one keyword, so it is converted where that loses nothing. */
  private static Object fitted(Object value, Class<?> type) {
    if (type.isInstance(value)) {
      return value;
    } else if (value instanceof int[] values) {
      return fitted(Arrays.stream(values).asLongStream().toArray(), type);
    } else if (value instanceof long[] values && values.length == 1) {
      return fitted(values[0], type);
    } else if (value instanceof long[] values && type == double[].class) {
      return Arrays.stream(values).asDoubleStream().toArray();
    }
    return value instanceof Number number ? fittedNumber(number, type) : value;
  }

  private static Object fittedNumber(Number number, Class<?> type) {
    if (type == Double.class) {
      return number.doubleValue();
    } else if (!(number instanceof Integer || number instanceof Long)) {
      return number;
    }
    long whole = number.longValue();
    if (type == Long.class || type == long[].class) {
      return type.isArray() ? new long[] {whole} : (Object) whole;
    } else if (whole == (int) whole && (type == Integer.class || type == int[].class)) {
      return type.isArray() ? new int[] {(int) whole} : (Object) (int) whole;
    }
    return number;
  }
}
