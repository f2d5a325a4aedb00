package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ViewsTest {
  private final INDArray m = counting(3, 4);
  private final INDArray t = counting(2, 3, 4);

  private static void assertArray(INDArray actual, long[] shape, double... values) {
    assertThat(actual.shape()).containsExactly(shape);
    assertThat(actual.toDoubleArray()).containsExactly(values);
  }

  @Test
  void aColumnIsTheSameInEitherOrder() {
    assertThat(m.getColumn(2).toDoubleVector()).containsExactly(3, 7, 11);
    assertThat(m.dup('f').getColumn(2).toDoubleVector()).containsExactly(3, 7, 11);
  }

  @Test
  void reshapeCountsInCOrder() {
    assertArray(
        m.transpose().reshape(2, 6), new long[] {2, 6}, 1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12);
    assertArray(t.permute(2, 0, 1).reshape(4, 6).getRow(1), new long[] {6}, 2, 6, 10, 14, 18, 22);
    assertArray(t.permutei(2, 0, 1).reshape(4, 6).getRow(1), new long[] {6}, 2, 6, 10, 14, 18, 22);
  }

  @Test
  void reshapeIsAViewWhereStridesAllow() {
    assertThat(m.reshape(2, -1).isView()).isTrue();
    assertThat(m.transpose().reshape(12).isView()).isFalse();
    assertThatThrownBy(() -> m.transpose().reshape('c', true, 12))
        .isInstanceOf(ND4JIllegalStateException.class);
    assertThatThrownBy(() -> m.reshape(5, 2))
        .isInstanceOf(ND4JIllegalStateException.class)
        .hasMessageContainingAll("reshape", "[3, 4]", "[5, 2]");
  }

  @Test
  void viewsReduceLikeTheirCopies() {
    assertArray(
        t.get(all(), interval(1, 3), all()).sum(1),
        new long[] {2, 4},
        14,
        16,
        18,
        20,
        38,
        40,
        42,
        44);
  }

  @Test
  void tensorAxesAreSorted() {
    double[] second = {13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24};
    assertArray(t.tensorAlongDimension(1, 1, 2), new long[] {3, 4}, second);
    assertArray(t.tensorAlongDimension(1, 2, 1), new long[] {3, 4}, second);
  }

  @Test
  void aViewOfASteppedView() {
    INDArray stepped = t.get(all(), interval(0, 2, 3), all());
    assertArray(stepped.get(point(1), all(), interval(1, 3)), new long[] {2, 2}, 14, 15, 22, 23);
    assertArray(m.get(interval(0, 2, 3), interval(1, 2, 4)), new long[] {2, 2}, 2, 4, 10, 12);
    assertArray(m.get(interval(1, 2, 3), interval(1, 2, 4)), new long[] {1, 2}, 6, 8);
  }

  @Test
  void anOverlappingSourceIsReadFirstAtAnySize() {
    INDArray v = counting(6);
    v.get(interval(1, 5)).assign(v.get(interval(0, 4)));
    assertThat(v.toDoubleVector()).containsExactly(1, 1, 2, 3, 4, 6);
    INDArray large = counting(5000);
    large.get(interval(1, 5000)).assign(large.get(interval(0, 4999)));
    assertThat(large.get(interval(1, 5000)).equalsExact(counting(4999))).isTrue();
  }

  @Test
  void aWriteThroughAViewChangesNothingElse() {
    m.getColumn(1).muli(-1);
    assertThat(m.toDoubleArray()).containsExactly(1, -2, 3, 4, 5, -6, 7, 8, 9, -10, 11, 12);
  }

  @Test
  void negativeIndicesCountFromTheEndOfTheirAxis() {
    assertArray(m.get(point(-1), all()), new long[] {4}, 9, 10, 11, 12);
    assertThat(m.getDouble(-1, -1)).isEqualTo(12);
  }

  @Test
  void broadcastingWorksFromEitherSide() {
    INDArray s = Nd4j.create(new double[] {1, -1}, 2, 1, 1);
    double[] expected = t.toDoubleArray();
    for (int i = 12; i < 24; i++) {
      expected[i] = -expected[i];
    }
    assertArray(t.mul(s), new long[] {2, 3, 4}, expected);
    assertArray(s.mul(t), new long[] {2, 3, 4}, expected);
  }
}
