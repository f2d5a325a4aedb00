package io.tadpole.maths;

import static io.tadpole.DataType.BYTE;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.numpy.Np;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each route that is taken only for speed, against the general route or a plain loop. */
class FastPathsTest {
  private final Random random = new Random(1);

  private INDArray values(DataType type, int rows, int columns) {
    double[] values = random.doubles((long) rows * columns, -1, 1).toArray();
    return Nd4j.createFromArray(values).reshape(rows, columns).castTo(type);
  }

  @Test
  void halfArithmeticIsFloatArithmeticRounded() {
    // Magnitudes from below the subnormals to past the largest value, and a ragged end.
    double[] wide =
        random
            .doubles(4003, -27, 17)
            .map(e -> Math.pow(2, e) * (random.nextInt(2) - 0.5))
            .toArray();
    wide[1] = Double.NaN;
    wide[2] = Double.POSITIVE_INFINITY;
    INDArray a = Nd4j.createFromArray(wide).castTo(HALF);
    INDArray b = a.flip().dup();
    assertThat(a.castTo(FLOAT).toDoubleVector()).isEqualTo(a.toDoubleVector());
    for (BinaryOperator<INDArray> op :
        List.<BinaryOperator<INDArray>>of(
            INDArray::add, INDArray::sub, INDArray::mul, INDArray::div)) {
      INDArray inFloat = op.apply(a.castTo(FLOAT), b.castTo(FLOAT));
      double[] expected = inFloat.castTo(DOUBLE).castTo(HALF).toDoubleVector();
      assertThat(op.apply(a, b).dataType()).isEqualTo(HALF);
      assertThat(op.apply(a, b).toDoubleVector()).isEqualTo(expected);
      assertThat(op.apply(a, a.flip()).toDoubleVector()).isEqualTo(expected);
      assertThat(inFloat.castTo(HALF).toDoubleVector()).isEqualTo(expected);
    }
  }

  @Test
  void threadsCutDenseOperandsOfDifferentWidthsAlike() {
    int[] values = random.ints(600_011, -128, 128).toArray();
    INDArray bytes = Nd4j.createFromArray(values).castTo(BYTE);
    assertThat(bytes.castTo(FLOAT).toIntVector()).isEqualTo(values);
    assertThat(bytes.add(bytes).toIntVector())
        .isEqualTo(IntStream.of(values).map(value -> (byte) (2 * value)).toArray());
  }

  @ParameterizedTest
  @EnumSource(names = {"FLOAT", "DOUBLE"})
  void linesReadTogetherGiveTheBitsOfEachLineAlone(DataType type) {
    // The first has lines that threads share out, and the second lines that they cut in segments.
    for (INDArray large : List.of(values(type, 259, 4100), values(type, 7, 150_001))) {
      large
          .putScalar(1, 0, Double.NaN)
          .putScalar(2, 1024, Double.NaN)
          .putScalar(3, 3000, Double.NaN);
      large.putScalar(4, 1500, 7.0).putScalar(4, 3500, 7.0);
      for (UnaryOperator<INDArray> reduction :
          List.<UnaryOperator<INDArray>>of(
              x -> x.sum(1), x -> x.max(1), x -> x.argMax(1), x -> Np.argmin(x, 1))) {
        double[] alone =
            IntStream.range(0, large.rows())
                .mapToDouble(row -> reduction.apply(large.getRow(row, true)).getDouble(0))
                .toArray();
        assertThat(reduction.apply(large).toDoubleVector()).isEqualTo(alone);
      }
    }
  }

  @Test
  void shortSumsAddInOrderAndOverflowOnlyIfTheResultDoes() {
    for (int depth = 2; depth <= 5; depth++) {
      INDArray points = values(DOUBLE, 1001, depth);
      INDArray expected = points.getColumn(0).dup();
      for (int column = 1; column < depth; column++) {
        expected.addi(points.getColumn(column));
      }
      assertThat(points.sum(1).toDoubleVector()).isEqualTo(expected.toDoubleVector());
      assertThat(points.mean(1).toDoubleVector()).isEqualTo(expected.div(depth).toDoubleVector());
    }
    INDArray points = values(FLOAT, 1001, 3);
    points.putRow(700, Nd4j.createFromArray(3e38f, 3e38f, -3e38f));
    assertThat(points.sum(1).getFloat(700)).isEqualTo(3e38f);
  }

  @Test
  void aSmallSumReadsItsOwnElementsOnly() {
    INDArray matrix =
        Nd4j.createFromArray(new float[][] {{1, 2, 4}, {3e38f, 3e38f, -3e38f}, {8, 16, 32}});
    assertThat(matrix.getRow(2).sumNumber()).isEqualTo(56.0);
    assertThat(matrix.getRow(1).sumNumber()).isEqualTo((double) 3e38f);
    assertThat(matrix.getRow(2).get(NDArrayIndex.interval(0, 2, 3)).sumNumber()).isEqualTo(40.0);
    assertThat(matrix.getRow(2).castTo(BYTE).sumNumber()).isEqualTo(56.0);
    assertThat(Nd4j.zeros(FLOAT, 0).sumNumber()).isEqualTo(0.0);
    matrix.close();
    assertThatThrownBy(matrix::sumNumber).hasMessageContaining("closed");
  }

  @ParameterizedTest
  @EnumSource(names = {"FLOAT", "DOUBLE"})
  void allDistancesKeepTheDigitsOfNearPointsAtAnyScale(DataType type) {
    double epsilon = type == FLOAT ? 1e-6 : 2e-15;
    double extreme = type == FLOAT ? 0x1p100 : 0x1p900;
    for (int length : new int[] {1, 3, 150}) {
      INDArray x = values(type, 21, length).mul(1e-2).add(100);
      INDArray y = values(type, 35, length).mul(1e-2).add(100);
      y.putRow(34, x.getRow(20));
      double[][] manhattan = Transforms.allManhattanDistances(x, y, 1).toDoubleMatrix();
      for (double scale : new double[] {1, extreme, 1 / extreme}) {
        double[][] euclidean =
            Transforms.allEuclideanDistances(x.mul(scale), y.mul(scale), 1).toDoubleMatrix();
        for (int i = 0; i < x.rows(); i++) {
          for (int j = 0; j < y.rows(); j++) {
            double squares = 0;
            double magnitudes = 0;
            for (int k = 0; k < length; k++) {
              double difference = x.getDouble(i, k) - y.getDouble(j, k);
              squares += difference * difference;
              magnitudes += Math.abs(difference);
            }
            double root = Math.sqrt(squares);
            assertThat(euclidean[i][j] / scale).isCloseTo(root, within(epsilon * root));
            assertThat(manhattan[i][j]).isCloseTo(magnitudes, within(epsilon * magnitudes));
          }
        }
      }
    }
  }

  @Test
  void allCosinesAreThoseOfEachPair() {
    INDArray x = values(DOUBLE, 21, 70);
    INDArray y = values(DOUBLE, 11, 70);
    y.getRow(10).assign(0);
    INDArray similarities = Transforms.allCosineSimilarities(x, y, 1);
    INDArray distances = Transforms.allCosineDistances(x, y, 1);
    for (int i = 0; i < x.rows(); i++) {
      for (int j = 0; j < 10; j++) {
        double cosine = Transforms.cosineSim(x.getRow(i), y.getRow(j));
        assertThat(similarities.getDouble(i, j)).isCloseTo(cosine, within(1e-15));
        assertThat(distances.getDouble(i, j)).isCloseTo(1 - cosine, within(1e-15));
      }
      assertThat(similarities.getDouble(i, 10)).isNaN();
    }
  }
}
