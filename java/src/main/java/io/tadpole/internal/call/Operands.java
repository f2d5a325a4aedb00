package io.tadpole.internal.call;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Leaves out an op's optional operands that are null. The op is told which are there. */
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
}
