package io.tadpole.numpy;

import static io.tadpole.numpy.Keyword.range;
import static io.tadpole.numpy.Keyword.weights;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** What the recorded cases cannot hold: arrays that are split over threads, and BFLOAT16. */
class StatisticsTest {
  /** Whole numbers below 1000, whose sums are exact, with NaN in the place of the zeros. */
  private final double[] values =
      new SplittableRandom(1)
          .ints(300_000, 0, 1000)
          .mapToDouble(it -> it == 0 ? Double.NaN : it)
          .toArray();

  private final double[] sorted = Arrays.stream(values).filter(it -> it > 0).sorted().toArray();
  private final INDArray array = Nd4j.createFromArray(values);

  @Test
  void quantilesAreThoseOfTheSortedValues() {
    double[] shares = {0.9, 0, 0.001, 0.5, 1};
    INDArray found = Np.nanquantile(array, Nd4j.createFromArray(shares), Keyword.method("lower"));
    assertThat(found.toDoubleVector())
        .containsExactly(
            Arrays.stream(shares).map(q -> sorted[(int) (q * (sorted.length - 1))]).toArray());
    assertThat(Np.quantile(array, 0.5).getDouble(0)).isNaN();
  }

  @Test
  void aHistogramCountsEveryValueOnce() {
    long[] counts = new long[100];
    double[] sums = new double[100];
    for (double value : sorted) {
      counts[(int) value / 10]++;
      sums[(int) value / 10] += value;
    }
    assertThat(Np.histogram(array, 100, range(0, 1000)).hist().toLongVector()).isEqualTo(counts);
    assertThat(Np.histogram(array, 100, weights(array).range(0, 1000)).hist().toDoubleVector())
        .isEqualTo(sums);
  }

  @Test
  void nanmeanIsTheMeanOfTheRestAlongEachAxis() {
    INDArray matrix = array.reshape(600, 500);
    for (int axis = 0; axis < 2; axis++) {
      double[] sums = new double[axis == 0 ? 500 : 600];
      int[] counts = new int[sums.length];
      for (int i = 0; i < values.length; i++) {
        if (values[i] > 0) {
          int lane = axis == 0 ? i % 500 : i / 500;
          sums[lane] += values[i];
          counts[lane]++;
        }
      }
      Arrays.setAll(sums, lane -> sums[lane] / counts[lane]);
      assertThat(Np.nanmean(matrix, axis).toDoubleVector()).isEqualTo(sums);
    }
  }

  @Test
  void binsPastTheMemoryLimitAreRefused() {
    assertThatThrownBy(() -> Np.bincount(Nd4j.createFromArray(new long[] {1L << 40})))
        .hasMessageStartingWith("bincount: ");
    assertThatThrownBy(() -> Np.histogram(Nd4j.ones(2), 1L << 40))
        .hasMessageStartingWith("histogram: ");
  }

  @Test
  void bfloat16KeepsItsTypeUntilAnotherArrayNeedsMore() {
    INDArray one = Nd4j.ones(DataType.BFLOAT16, 1);
    assertThat(Np.multiply(one, 0.1).dataType()).isEqualTo(DataType.BFLOAT16);
    assertThat(Np.hypot(one, Nd4j.ones(DataType.BYTE, 1)).dataType()).isEqualTo(DataType.BFLOAT16);
    assertThat(Np.add(one, Nd4j.ones(DataType.HALF, 1)).dataType()).isEqualTo(DataType.FLOAT);
    assertThat(Np.nextafter(one, 2).getDouble(0)).isEqualTo(1 + 0x1p-7);
    assertThat(Np.finfo(DataType.BFLOAT16).eps()).isEqualTo(0x1p-7);
  }
}
