package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.stream.IntStream;

/** One-hot labels, and scalings of a matrix that has a row for each example. */
public final class FeatureUtil {
  private FeatureUtil() {}

  /** Returns a new row of zeros, with 1 at {@code index}. */
  public static INDArray toOutcomeVector(long index, long classes) {
    return toOutcomeMatrix(new int[] {Math.toIntExact(index)}, classes);
  }

  /** Returns a new matrix with such a row for each of {@code indices}. */
  public static INDArray toOutcomeMatrix(int[] indices, long classes) {
    Preconditions.checkArgument(
        IntStream.of(indices).allMatch(index -> index >= 0 && index < classes),
        "toOutcomeMatrix: %s are not all among %s classes.",
        indices,
        classes);
    return Nd4j.base()
        .oneHot(Nd4j.createFromArray(indices), Math.toIntExact(classes), -1, 1, 0, Nd4j.dataType());
  }

  /**
   * Gives each column the mean 0 and the sample deviation 1, in place. 1e-5 is added to the
   * deviation.
   */
  public static void normalizeMatrix(INDArray x) {
    x.subi(x.mean(true, 0));
    x.diviRowVector(x.std(0).addi(Nd4j.EPS_THRESHOLD));
  }

  /** Divides each row by its largest element, in place. */
  public static void scaleByMax(INDArray x) {
    x.divi(x.max(true, 1));
  }

  /** Scales each column to span from {@code min} to {@code max}, in place. */
  public static void scaleMinMax(double min, double max, INDArray x) {
    x.subi(x.min(true, 0));
    x.divi(x.max(true, 0)).muli(max - min).addi(min);
  }
}
