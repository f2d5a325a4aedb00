package io.tadpole.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;

/** Seeded data that the driver and the executors can each make, and ways to compare results. */
final class Samples {
  static final int TALL_BLOCKS = 400;
  static final int TALL_BLOCK_ROWS = 2500;
  static final int TALL_COLUMNS = 100;

  private Samples() {}

  /** Returns rows whose columns are correlated, and differ in mean and spread. */
  static INDArray block(int seed, int rows, int columns) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] values = new double[rows * columns];
    for (int i = 0; i < values.length; i++) {
      int column = i % columns;
      values[i] = (column + 1) * random.nextDouble() + (column == 0 ? 0 : values[i - 1] / 2);
    }
    return Nd4j.create(values, new long[] {rows, columns});
  }

  static INDArray tallBlock(int index) {
    return block(index, TALL_BLOCK_ROWS, TALL_COLUMNS);
  }

  /** Returns a matrix of 1,000,000 x 100. */
  static RowBlockMatrix tall(JavaSparkContext context) {
    return RowBlockMatrix.of(
        context
            .parallelize(IntStream.range(0, TALL_BLOCKS).boxed().toList(), 4)
            .map(Samples::tallBlock));
  }

  /** Compares shapes, and values to within {@code tolerance} of the largest expected one. */
  static void assertClose(INDArray actual, INDArray expected, double tolerance) {
    assertThat(actual.shape()).isEqualTo(expected.shape());
    double scale = Transforms.abs(expected).maxNumber().doubleValue();
    assertThat(actual.toDoubleArray())
        .containsExactly(expected.toDoubleArray(), within(tolerance * scale));
  }

  /** Compares two sets of orthonormal columns, whatever their signs. */
  static void assertSameDirections(INDArray actual, INDArray expected) {
    INDArray signs = Transforms.sign(actual.mul(expected).sum(0)).castTo(DataType.DOUBLE);
    assertClose(actual.mul(signs), expected, 1e-8);
  }
}
