package io.tadpole.manual;

import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.numpy.Keyword.axis;
import static io.tadpole.numpy.Keyword.ddof;
import static io.tadpole.numpy.Keyword.weights;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.numpy.Np;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The expected values are those of the same lines in NumPy 2.4. */
class NumpyPageTest {
  private static void assertValues(INDArray actual, double... expected) {
    assertThat(Np.ravel(actual).toDoubleArray()).containsExactly(expected, within(1e-9));
  }

  @Test
  void theAnalysisGivesNumpysFigures() {
    Path file =
        Path.of(System.getProperty("tadpole.root"), "tests/resources/io/tadpole/manual/co2.csv");
    INDArray table = Nd4j.readCsv(file); // DOUBLE
    INDArray date = Np.get(table, ":, 0"); // such as 19580329
    INDArray co2 = Np.get(table, ":, 1"); // an empty cell is NaN
    INDArray known = Np.logicalNot(Np.isnan(co2));
    INDArray mean = Np.nanmean(co2); // 340.14

    // The mean of each year
    INDArray year = Np.floorDivide(date.get(known), 10000);
    var years = Np.uniqueInverse(year);
    INDArray totals = Np.bincount(years.inverseIndices(), weights(co2.get(known)));
    INDArray yearly = Np.divide(totals, Np.bincount(years.inverseIndices())); // 315.42 to 370.87

    // The gaps filled, and how the weeks differ
    INDArray week = Np.arange(co2.length());
    INDArray filled = Np.interp(week, week.get(known), co2.get(known));
    var changes = Np.histogram(Np.diff(filled), 5); // the counts 29, 325, 1356, 558, 15

    // A parabola over the years, and a filter that takes the seasons out
    INDArray trend = Np.polyfit(Np.divide(week, 52.18), filled, 2); // 0.0118, 0.820, 314.2
    INDArray smooth = Np.convolve(filled, Np.divide(Np.ones(52), 52), "valid");

    assertValues(Np.sum(known), 2284 - 59);
    assertValues(mean, 340.1422471910112);
    assertValues(Np.get(yearly, "::43"), 315.42, 370.8653846153845);
    assertValues(changes.hist(), 29, 325, 1356, 558, 15);
    assertValues(trend, 0.011772636670395444, 0.8203381713554053, 314.19296029591);
    assertValues(Np.get(smooth, "::2232"), 315.4134615384616, 370.8653846153846);
  }

  @Test
  void theShortExamplesRun() {
    INDArray a = Np.reshape(Np.arange(12), 3, 4); // LONG
    INDArray spread = Np.std(a, 0, ddof(1).keepdims()); // np.std(a, 0, ddof=1, keepdims=True)
    INDArray corner = Np.get(a, "1:, ::-2"); // a view
    INDArray solution = Np.linalg.solve(Np.eye(3), Np.sum(a, 1));
    INDArray noise = Np.defaultRng(7).normal(0, 1, 3, 4);

    assertThat(a.dataType()).isEqualTo(DataType.LONG);
    assertThat(spread.shape()).containsExactly(1, 4);
    assertValues(spread, 4, 4, 4, 4);
    assertValues(corner, 7, 5, 11, 9);
    assertValues(solution, 6, 22, 38);
    assertThat(noise.shape()).containsExactly(3, 4);

    INDArray x = Np.array(new double[][] {{1, 2, Np.nan}, {4, 5, 6}});
    INDArray means = Np.nanmean(x, 0); // [2.5, 3.5, 6]
    INDArray ends = Np.get(x, ":, ::2"); // a view, as in NumPy

    assertValues(means, 2.5, 3.5, 6);
    assertThat(ends.isView()).isTrue();
    assertValues(ends.getRow(1), 4, 6);
  }

  @Test
  void theTrapsInTypesAndValuesAreAsListed() {
    INDArray floats = Nd4j.zeros(2);
    assertThat(floats.add(Np.zeros(2)).dataType()).isEqualTo(DataType.FLOAT);
    assertThat(Np.add(floats, Np.zeros(2)).dataType()).isEqualTo(DOUBLE);
    INDArray seven = Nd4j.createFromArray(7);
    assertValues(Np.hstack(seven.div(2), Np.divide(seven, 2), Np.floorDivide(seven, 2)), 3, 3.5, 3);
    INDArray pixels = Nd4j.createFromArray(200, 100, 250).castTo(DataType.UBYTE);
    assertThatThrownBy(pixels::sum).hasMessageContaining("Np.sum");
    assertValues(Np.sum(pixels), 550);
    INDArray skewed = Nd4j.createFromArray(1.0, 2, 3, 4, 5, 6, 7, 8, 9, 100);
    assertThat(skewed.percentileNumber(90).doubleValue()).isCloseTo(90.9, within(1e-9));
    assertValues(Np.percentile(skewed, 90), 18.1);
    INDArray two = Nd4j.createFromArray(1.0, 3);
    assertValues(Np.hstack(two.std(), Np.std(two)), Math.sqrt(2), 1);
    INDArray gap = Nd4j.createFromArray(1, Double.NaN, 3);
    assertValues(Np.hstack(gap.argMax(), Np.argmax(gap), Np.nanargmax(gap)), 2, 1, 2);
    INDArray half = Nd4j.createFromArray(2.5);
    assertValues(Np.hstack(Transforms.round(half), Np.round(half)), 3, 2);
    INDArray five = Nd4j.createFromArray(5.0);
    assertValues(Np.hstack(five.remainder(3), Np.remainder(five, 3)), -1, 2);
    assertValues(Transforms.atan2(half, five), Np.arctan2(five, half).getDouble(0));
    assertThat(Nd4j.linspace(DOUBLE, 0.0, 1.0, 5).getDouble(4)).isEqualTo(4);
    assertThat(Np.linspace(0, 1, 5).getDouble(4)).isEqualTo(1);
    assertThat(Nd4j.createFromArray(1.0)).isEqualTo(Nd4j.createFromArray(1.000001));
    assertThat(Np.arrayEqual(Nd4j.createFromArray(1.0), Nd4j.createFromArray(1.000001))).isFalse();
  }

  @Test
  void aSpectrumIsComplex() {
    INDArray x = Nd4j.createFromArray(3.0, 2.0, 1.0, 2.0);
    INDArray power = Np.abs(Np.fft.rfft(x)); // [8, 2, 0]
    assertValues(power, 8, 2, 0);
  }

  @Test
  void theTrapsInShapesAreAsListed() {
    INDArray v = Np.arange(5);
    assertValues(v.get(interval(1, -1)), 1, 2, 3, 4);
    assertValues(Np.get(v, "1:-1"), 1, 2, 3);
    assertThat(Nd4j.expandDims(v, -1).shape()).containsExactly(1, 5);
    assertThat(Np.expandDims(v, -1).shape()).containsExactly(5, 1);
    assertThat(Np.ones(3, 1).norm2(1).shape()).containsExactly(3, 1);
    assertThat(Np.linalg.norm(Np.ones(3, 1), axis(1)).shape()).containsExactly(3);
    assertThat(Np.ones(2, 3, 4).median(0).shape()).containsExactly(12);
    assertThat(Np.median(Np.ones(2, 3, 4), 0).shape()).containsExactly(3, 4);
    INDArray columns = Np.reshape(Np.arange(4), 2, 2).dup('f');
    assertThat(columns.getDouble(1)).isEqualTo(2);
    assertThat(Np.ravel(columns).getDouble(1)).isEqualTo(1);
    assertValues(Nd4j.split(v, new long[] {2, 3}, 0)[1], 2, 3, 4);
  }
}
