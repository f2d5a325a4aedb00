package io.tadpole.compat;

import io.tadpole.INDArray;
import java.util.Arrays;

/** Masks for losses. */
public final class LossUtil {
  private LossUtil() {}

  /** Returns whether {@code mask} has a value for each output, and not one for each example. */
  public static boolean isPerOutputMasking(INDArray to, INDArray mask) {
    return !mask.isColumnVector() || Arrays.equals(to.shape(), mask.shape());
  }

  /** Multiplies {@code to} by {@code mask}, in place. */
  public static void applyMask(INDArray to, INDArray mask) {
    to.muli(fitted("applyMask", to, mask));
  }

  /** Returns {@code mask} in the type of {@code to}, and in a shape that broadcasts to it. */
  static INDArray fitted(String op, INDArray to, INDArray mask) {
    if (Arrays.equals(to.shape(), mask.shape())) {
      return mask.castTo(to.dataType());
    }
    Preconditions.checkState(
        to.rank() == 2 && mask.length() == to.size(0) && mask.size(0) == to.size(0),
        "%s: a mask of the shape %ndShape has a value neither for each example nor for each output"
            + " of %ndShape.",
        op,
        mask,
        to);
    return mask.castTo(to.dataType()).reshape('c', to.size(0), 1);
  }
}
