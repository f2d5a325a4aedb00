package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays the arrays of an evaluation out with a row for each example. */
final class Examples {
  private Examples() {}

  /**
   * Returns {@code [examples, columns]}, without those that the mask hides. A vector is one column.
   */
  static INDArray rows(INDArray array, @Nullable INDArray mask) {
    long columns = array.rank() < 2 ? 1 : array.size(1);
    if (columns == 0) {
      throw new IllegalArgumentException(
          Caller.name("eval")
              + ": the shape "
              + Arrays.toString(array.shape())
              + " has no columns.");
    }
    int[] columnsLast =
        IntStream.range(0, array.rank())
            .map(i -> i == 0 ? 0 : i == array.rank() - 1 ? 1 : i + 1)
            .toArray();
    INDArray rows =
        (array.rank() > 2 ? array.permute(columnsLast) : array)
            .reshape('c', array.length() / columns, columns);
    if (mask == null) {
      return rows;
    }
    if (mask.length() != rows.size(0)) {
      throw new IllegalArgumentException(
          Caller.name("eval")
              + ": the mask has the shape "
              + Arrays.toString(mask.shape())
              + ", and there are "
              + rows.size(0)
              + " examples. Give it an element for each.");
    }
    double[] shown = mask.ravel('c').toDoubleVector();
    int[] kept = IntStream.range(0, shown.length).filter(i -> shown[i] != 0).toArray();
    return kept.length == 0 ? Nd4j.zeros(rows.dataType(), 0, columns) : rows.getRows(kept);
  }

  static IllegalArgumentException mismatch(INDArray labels, INDArray predictions) {
    return new IllegalArgumentException(
        Caller.name("eval")
            + ": the labels have the shape "
            + Arrays.toString(labels.shape())
            + ", and the predictions "
            + Arrays.toString(predictions.shape())
            + ".");
  }

  static int checked(String op, int index, int count) {
    if (index < 0 || index >= count) {
      throw new IllegalArgumentException(
          op + ": " + index + " is not among the " + count + " classes or columns so far.");
    }
    return index;
  }
}
