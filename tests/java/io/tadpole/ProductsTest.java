package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ProductsTest {
  private final INDArray m = counting(3, 4);

  private static INDArray matrix(long rows, double... values) {
    return Nd4j.create(values, rows, values.length / rows);
  }

  private static void assertArray(INDArray actual, long[] shape, double... values) {
    assertThat(actual.shape()).containsExactly(shape);
    assertThat(actual.toDoubleArray()).containsExactly(values);
  }

  @Test
  void aTransposedViewMultipliesLikeItsCopy() {
    assertArray(m.transpose().mmul(matrix(3, 1, 0, -2)), new long[] {4, 1}, -17, -18, -19, -20);
  }

  @Test
  void aViewTakesTheResultInEitherOrder() {
    for (char order : new char[] {'c', 'f'}) {
      INDArray parent = m.dup(order);
      INDArray corner = parent.get(interval(1, 3), interval(0, 2));
      assertThat(matrix(2, 1, 2, 3, 4).mmuli(matrix(2, 0, 1, 5, 2), corner)).isSameAs(corner);
      assertArray(parent, new long[] {3, 4}, 1, 2, 3, 4, 10, 5, 7, 8, 20, 11, 11, 12);
    }
  }

  @Test
  void vectorsLoseTheirAxisAndALoneElementIsAMatrix() {
    assertArray(m.mmul(counting(4)), new long[] {3}, 30, 70, 110);
    assertArray(counting(3).mmul(m), new long[] {4}, 38, 44, 50, 56);
    assertArray(counting(3).mmul(counting(3)), new long[] {1, 1}, 14);
    assertArray(Nd4j.matmul(counting(3), counting(3)), new long[0], 14);
  }

  @Test
  void theResultIsInFOrderOnlyIfBothOperandsAre() {
    INDArray right = counting(4, 2);
    assertThat(m.dup('f').mmul(right).ordering()).isEqualTo('c');
    assertThat(m.dup('f').mmul(right.dup('f')).ordering()).isEqualTo('f');
    assertThat(m.mmul(right, 'f').ordering()).isEqualTo('f');
    assertThat(Nd4j.gemm(m, right, false, false).ordering()).isEqualTo('c');
    assertThat(Nd4j.gemm(m.dup('f'), right, false, false).ordering()).isEqualTo('f');
    assertArray(m.mmul(right, 'f'), new long[] {3, 2}, 50, 60, 114, 140, 178, 220);
  }

  @Test
  void transpositionsApplyToOperandsAndResult() {
    MMulTranspose all =
        MMulTranspose.builder().transposeA(true).transposeB(true).transposeResult(true).build();
    assertThat(all)
        .isEqualTo(new MMulTranspose(true, true, true))
        .isNotEqualTo(MMulTranspose.allFalse());
    assertArray(counting(4, 2).mmul(m, all), new long[] {3, 2}, 50, 60, 114, 140, 178, 220);
    assertArray(
        Nd4j.gemm(counting(4, 2), m, true, true), new long[] {2, 3}, 50, 114, 178, 60, 140, 220);
  }

  @Test
  void gemmScalesAndAddsIntoASliceOfAStack() {
    INDArray stack = counting(2, 2, 3);
    INDArray c = stack.get(all(), all(), point(2));
    Nd4j.gemm(
        stack.get(all(), all(), point(0)),
        stack.get(all(), all(), point(1)),
        c,
        false,
        false,
        2,
        -1);
    assertArray(stack, new long[] {2, 2, 3}, 1, 2, 65, 4, 5, 92, 7, 8, 179, 10, 11, 278);
    INDArray unset = matrix(1, Double.NaN);
    assertArray(
        Nd4j.gemm(matrix(1, 2), matrix(1, 3), unset, false, false, 1, 0), new long[] {1, 1}, 6);
  }

  @Test
  void stacksBroadcast() {
    assertArray(
        Nd4j.matmul(counting(2, 1, 1, 2), counting(3, 2, 1)),
        new long[] {2, 3, 1, 1},
        5,
        11,
        17,
        11,
        25,
        39);
  }

  @Test
  void anEmptySumIsZero() {
    assertArray(Nd4j.zeros(2, 0).mmul(Nd4j.zeros(0, 2)), new long[] {2, 2}, 0, 0, 0, 0);
    assertThat(Nd4j.zeros(0, 3).mmul(m).shape()).containsExactly(0, 4);
  }

  @Test
  void typesPromoteAndLongsKeepTheirDigits() {
    assertThat(m.castTo(DataType.INT).mmul(counting(4).castTo(DataType.FLOAT)).dataType())
        .isEqualTo(DataType.FLOAT);
    INDArray large = Nd4j.createFromArray(9007199254740993L, 2L);
    assertThat(large.mmul(Nd4j.createFromArray(1L, 1L)).getLong(0)).isEqualTo(9007199254740995L);
  }

  @Test
  void productsMatchPlainLoopsAlsoInPlace() {
    Random random = new Random(1);
    for (int n : new int[] {1, 4, 9, 17, 70}) {
      double[] a = random.ints(n * n, -9, 10).asDoubleStream().toArray();
      double[] square = new double[n * n];
      for (int i = 0; i < n * n; i++) {
        for (int k = 0; k < n; k++) {
          square[i] += a[i - i % n + k] * a[k * n + i % n];
        }
      }
      for (DataType type : new DataType[] {DataType.FLOAT, DataType.DOUBLE, DataType.INT}) {
        INDArray x = Nd4j.create(a, n, n).castTo(type);
        assertArray(x.mmul(x.dup('f')), new long[] {n, n}, square);
        assertThat(x.mmuli(x)).isSameAs(x);
        assertArray(x, new long[] {n, n}, square);
      }
    }
  }

  @Test
  void tensorProductsSumOverThePairedAxes() {
    int[][] axes = {{1, 2}, {0, 1}};
    assertArray(Nd4j.tensorMmul(counting(2, 3, 4), m, axes), new long[] {2}, 650, 1586);
    INDArray result = Nd4j.zeros(2);
    assertThat(Nd4j.tensorMmul(counting(2, 3, 4), m, result, axes)).isSameAs(result);
    assertArray(result, new long[] {2}, 650, 1586);
    assertArray(Nd4j.einsum("bij,ij->b", counting(2, 3, 4), m), new long[] {2}, 650, 1586);
    assertThatThrownBy(() -> Nd4j.tensorMmul(m, m, new int[][] {{0}}))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("two");
  }

  @Test
  void dotCrossAndPower() {
    assertArray(Transforms.dot(m, m.dup('f')), new long[0], 650);
    assertArray(
        Transforms.cross(counting(3), counting(2, 3)), new long[] {2, 3}, 0, 0, 0, -3, 6, -3);
    INDArray fibonacci = matrix(2, 1, 1, 1, 0);
    assertArray(Transforms.mpow(fibonacci, 0, true), new long[] {2, 2}, 1, 0, 0, 1);
    assertArray(Transforms.mpow(fibonacci, -3, true), new long[] {2, 2}, -1, 2, 2, -3);
    assertThat(Transforms.mpow(fibonacci, 10, false)).isSameAs(fibonacci);
    assertArray(fibonacci, new long[] {2, 2}, 89, 55, 55, 34);
  }

  @Test
  void sizesThatDoNotFitAreNamed() {
    assertThatThrownBy(() -> m.mmul(counting(2, 4)))
        .isInstanceOf(ND4JIllegalStateException.class)
        .hasMessageContainingAll("mmul", "[3, 4]", "[2, 4]", "Transposing the right operand");
    assertThatThrownBy(() -> m.mmuli(counting(4, 2)))
        .hasMessageContainingAll("mmuli", "[3, 2]", "[3, 4]");
    assertThat(m).isEqualTo(counting(3, 4));
    assertThatThrownBy(() -> counting(2, 3, 3).mmul(m)).hasMessageContaining("Nd4j.matmul");
  }
}
