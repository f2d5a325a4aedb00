package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AlongAxesTest {
  private final INDArray m = Nd4j.create(new double[] {3, 1, 2, 0, 5, 4}, 2, 3);

  private static void assertValues(INDArray actual, double... values) {
    assertThat(actual.toDoubleArray()).containsExactly(values, within(1e-5));
  }

  @Test
  void nanSortsLast() {
    INDArray x = Nd4j.createFromArray(4, Float.NaN, -7, 2, -9);
    assertThat(Nd4j.sort(x, true)).isSameAs(x);
    assertThat(x.toFloatArray()).containsExactly(-9, -7, 2, 4, Float.NaN);
    assertThat(Nd4j.sort(x, false).toFloatArray()).containsExactly(4, 2, -7, -9, Float.NaN);
  }

  @Test
  void sortingAViewChangesItsParent() {
    assertValues(Nd4j.sorted(m, 0, true), 0, 1, 2, 3, 5, 4);
    Nd4j.sort(m.getColumn(0), 0, true);
    assertValues(m, 0, 1, 2, 3, 5, 4);
  }

  @Test
  void positionsComeWithValues() {
    assertThat(Nd4j.argsort(m).toLongArray()).containsExactly(1, 2, 0, 0, 2, 1);
    assertValues(Nd4j.topK(m, 2)[0], 3, 2, 5, 4);
    assertValues(Nd4j.topK(m, 1, 0, false)[1], 1, 0, 0);
    INDArray[] both = Nd4j.sortWithIndices(m, 1, false);
    assertThat(both[0].dataType()).isEqualTo(DataType.FLOAT);
    assertValues(both[0], 0, 2, 1, 1, 2, 0);
    assertThat(both[1]).isSameAs(m);
    assertValues(m, 3, 2, 1, 5, 4, 0);
    assertThatThrownBy(() -> Nd4j.topK(m, 4)).hasMessageStartingWith("topK: 4 elements cannot");
  }

  @Test
  void rowsAndColumnsSortAsWholes() {
    assertValues(Nd4j.sortRows(m, 0, true), 0, 5, 4, 3, 1, 2);
    assertValues(Nd4j.sortColumns(m, 1, false), 1, 2, 3, 5, 4, 0);
  }

  @Test
  void scansRunAlongAnAxis() {
    assertValues(m.cumsum(1), 3, 4, 6, 0, 5, 9);
    assertValues(m.cumprod(0), 3, 1, 2, 0, 5, 8);
    assertValues(m.cumsum(true, true), 12, 11, 9, 9, 4, 0);
    assertThat(m.cumsumi(0)).isSameAs(m);
    assertValues(m, 3, 1, 2, 3, 6, 6);
  }

  @Test
  void percentilesInterpolateAsNd4jDoes() {
    assertValues(m.median(1), 2, 4);
    assertValues(counting(1, 9).percentile(25, 1), 2.5);
    assertThat(m.medianNumber()).isEqualTo(2.5);
    assertThat(m.percentileNumber(100)).isEqualTo(5.0);
    assertThatThrownBy(() -> m.percentile(101))
        .hasMessageStartingWith("percentile: the percentile is 101");
  }

  @Test
  void softmaxTakesAnyAxis() {
    INDArray x = Transforms.log(Nd4j.create(new double[] {1, 3, 4, 12}, 2, 2));
    assertValues(Transforms.softmax(x, 0), 0.2, 0.2, 0.8, 0.8);
    assertValues(Transforms.softmaxAll(x), 0.05, 0.15, 0.2, 0.6);
    assertValues(Transforms.exp(Transforms.logSoftmax(x)), 0.25, 0.75, 0.25, 0.75);
    assertThat(Transforms.softmax(x, false)).isSameAs(x);
    assertValues(x, 0.25, 0.75, 0.25, 0.75);
  }

  @Test
  void layerNormScalesAndShifts() {
    assertValues(Transforms.layerNorm(m, 0), 1, -1, -1, -1, 1, 1);
    assertValues(
        Transforms.layerNorm(
            m, 0.0, Nd4j.createFromArray(1.0, 2, 3), Nd4j.createFromArray(10.0), 0),
        11,
        8,
        7,
        9,
        12,
        13);
  }

  @Test
  void isMaxMarksTheFirstLargest() {
    assertValues(Transforms.isMax(m, DataType.BOOL, 1), 1, 0, 0, 0, 1, 0);
    assertThat(Transforms.isMax(m)).isSameAs(m);
    assertValues(m, 0, 0, 0, 0, 1, 0);
  }
}
