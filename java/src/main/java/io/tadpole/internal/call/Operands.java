package io.tadpole.internal.call;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts arguments in the form that an op takes. Optional operands that are null are left out, and
 * the op is told which are there.
 */
public final class Operands {
  private Operands() {}

  /** Returns a bit for each of the {@code optional} operands that is not null. */
  public static int given(@Nullable Object... optional) {
    int bits = 0;
    for (int at = 0; at < optional.length; at++) {
      bits |= optional[at] == null ? 0 : 1 << at;
    }
    return bits;
  }

  /** Returns the first {@code required} operands, and those of the others that are not null. */
  @SafeVarargs
  @SuppressWarnings({"varargs", "NullAway"}) // The call refuses a required operand that is null.
  public static <T> T[] present(int required, @Nullable T... all) {
    int count = required;
    for (int at = required; at < all.length; at++) {
      if (all[at] != null) {
        all[count++] = all[at];
      }
    }
    return Arrays.copyOf(all, count);
  }

  /** Returns the length of two lists whose members go in pairs. */
  public static int pairs(String op, Object[] first, Object[] second) {
    if (Bridge.required(op, first).length != Bridge.required(op, second).length) {
      throw new IllegalArgumentException(
          op
              + ": the lists have "
              + first.length
              + " and "
              + second.length
              + " members. Give as many of each.");
    }
    return first.length;
  }

  /** Returns two such lists as one. */
  public static <T> T[] joined(String op, T[] first, T[] second) {
    int count = pairs(op, first, second);
    T[] all = Arrays.copyOf(first, 2 * count);
    System.arraycopy(second, 0, all, count, count);
    return all;
  }

  /** Returns the order that ND4J's namespaces give as a string. */
  public static char order(String op, String order) {
    if (!Bridge.required(op, order).equals("c") && !order.equals("f")) {
      throw new IllegalArgumentException(
          op + ": the order is \"" + order + "\". Give \"c\" or \"f\".");
    }
    return order.charAt(0);
  }
}
