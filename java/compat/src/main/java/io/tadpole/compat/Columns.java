package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The second axis of a data set's array: its features or channels, each of which is scaled by
 * itself.
 */
final class Columns {
  /** Two numbers for each column, such as a mean and a deviation. They belong to no workspace. */
  record Statistics(INDArray first, INDArray second) implements Serializable {
    Statistics {
      Preconditions.checkArgument(
          first.length() == second.length(),
          "normalizer: the statistics have the shapes %ndShape and %ndShape. They must be equally"
              + " long.",
          first,
          second);
      first = first.dup().detach();
      second = second.dup().detach();
    }
  }

  private Columns() {}

  /**
   * Returns a matrix with a row for each example, time step or pixel that {@code mask} lets
   * through.
   */
  static INDArray asRows(INDArray data, @Nullable INDArray mask) {
    Preconditions.checkArgument(
        data.rank() >= 2,
        "fit: the data has the shape %ndShape. It needs an axis of examples and one of features.",
        data);
    int[] columnsLast =
        IntStream.concat(IntStream.range(0, data.rank()).filter(axis -> axis != 1), IntStream.of(1))
            .toArray();
    INDArray rows =
        data.permute(columnsLast)
            .reshape('c', data.length() / Math.max(1, data.size(1)), data.size(1));
    if (mask == null || data.rank() != 3) {
      return rows;
    }
    double[] steps = perStep("fit", data, mask).ravel('c').toDoubleVector();
    return rows.get(
        NDArrayIndex.indices(
            IntStream.range(0, steps.length)
                .filter(step -> steps[step] != 0)
                .asLongStream()
                .toArray()));
  }

  /** Returns one number for each column, in a shape that broadcasts against {@code data}. */
  static INDArray across(String op, INDArray data, INDArray numbers) {
    int axis = Math.min(1, data.rank() - 1);
    Preconditions.checkArgument(
        axis >= 0 && data.size(axis) == numbers.length(),
        "%s: the normalizer was fitted to %s features, and the data has the shape %ndShape.",
        op,
        numbers.length(),
        data);
    return numbers.reshape(
        IntStream.range(0, data.rank()).mapToLong(i -> i == axis ? numbers.length() : 1).toArray());
  }

  /**
   * Runs {@code scaling}, then zeroes the time steps that {@code mask} leaves out. Bad arguments
   * change nothing.
   */
  static void scale(String op, INDArray data, @Nullable INDArray mask, Runnable scaling) {
    Preconditions.checkArgument(
        data.dataType().isFPType(),
        "%s: %s data cannot be scaled in place. Use castTo first.",
        op,
        data.dataType());
    INDArray steps = mask != null && data.rank() == 3 ? perStep(op, data, mask) : null;
    scaling.run();
    if (steps != null) {
      data.muli(steps);
    }
  }

  private static INDArray perStep(String op, INDArray data, INDArray mask) {
    Preconditions.checkArgument(
        Arrays.equals(mask.shape(), new long[] {data.size(0), data.size(2)}),
        "%s: a mask of the shape %ndShape does not fit the series %ndShape.",
        op,
        mask,
        data);
    return mask.reshape('c', data.size(0), 1, data.size(2));
  }
}
