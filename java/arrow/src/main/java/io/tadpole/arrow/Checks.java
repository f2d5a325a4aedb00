package io.tadpole.arrow;

import io.tadpole.INDArray;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks of arguments, whose errors begin with the public method's name. */
final class Checks {
  private Checks() {}

  static <T> T required(String op, @Nullable T argument) {
    if (argument == null) {
      throw new NullPointerException(op + ": an argument is null.");
    }
    return argument;
  }

  static void openWithRank(String op, INDArray array, int leastRank) {
    if (required(op, array).wasClosed()) {
      throw new IllegalStateException(op + ": the array was closed.");
    }
    if (array.rank() < leastRank) {
      throw new IllegalArgumentException(
          "%s: the shape %s needs a rank of at least %s, with rows first. Use reshape."
              .formatted(op, Arrays.toString(array.shape()), leastRank));
    }
  }

  /** Returns the bytes that the elements take, which have to fit in one {@code ByteBuffer}. */
  static int bytes(String op, long length, int width) {
    if (length > Integer.MAX_VALUE / width) {
      throw new IllegalArgumentException(
          "%s: %s elements take 2 GiB or more. Convert fewer rows at a time."
              .formatted(op, length));
    }
    return (int) length * width;
  }
}
