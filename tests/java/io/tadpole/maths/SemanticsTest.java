package io.tadpole.maths;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.Nd4j.math;
import static io.tadpole.Nd4j.nn;
import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.Broadcast;
import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Types, special values, in-place forms and refusals. */
class SemanticsTest {
  private static INDArray doubles(double... values) {
    return Nd4j.createFromArray(values);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private static void assertHolds(INDArray actual, DataType type, double... values) {
    assertThat(actual.dataType()).isEqualTo(type);
    assertThat(Arrays.toString(actual.toDoubleArray())).isEqualTo(Arrays.toString(values));
  }

  @Test
  void longsNeverPassThroughDouble() {
    INDArray big = Nd4j.createFromArray(9007199254740993L);
    assertThat(big.getLong(0)).isEqualTo(9007199254740993L);
    assertThat(big.add(2L).getLong(0)).isEqualTo(9007199254740995L);
    assertThat(big.sumNumber()).isEqualTo(9007199254740993L);
    assertThat(big.gt(9007199254740992.0).all()).isTrue();
    assertThat(Nd4j.zeros(DataType.LONG, 1).putScalar(0, 9007199254740993L).equalsExact(big))
        .isTrue();
  }

  @Test
  void floatSumsDoNotStall() {
    try (INDArray ones = Nd4j.ones(DataType.FLOAT, 20_000_000)) {
      assertThat(ones.sumNumber()).isEqualTo(2e7);
      assertHolds(ones.reshape(-1, 1).sum(0), DataType.FLOAT, 2e7);
    }
  }

  @Test
  void sortPutsNanLast() {
    assertHolds(Nd4j.sort(doubles(4, NaN, -7, 2, -9), true), DataType.DOUBLE, -9, -7, 2, 4, NaN);
  }

  @Test
  void emptyArraysSumToZeroAndHaveNoExtreme() {
    INDArray empty = Nd4j.zeros(DataType.DOUBLE, 0, 4);
    assertHolds(empty.sum(0), DataType.DOUBLE, 0, 0, 0, 0);
    assertThat(empty.sumNumber()).isEqualTo(0.0);
    assertThatThrownBy(empty::maxNumber).hasMessageContainingAll("maxNumber", "empty");
    assertThat(math.logSumExp(empty).getDouble(0)).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(math.standardize(empty, 0).shape()).containsExactly(0, 4);
    assertThat(Transforms.allCosineDistances(empty, counting(3, 4), 1).shape())
        .containsExactly(0, 3);
    assertThat(empty.map(x -> x).shape()).containsExactly(0, 4);
  }

  @Test
  void numbersPromoteByTheirOwnType() {
    assertHolds(ints(1, 3).mul(0.5), DataType.DOUBLE, 0.5, 1.5);
    assertHolds(Nd4j.createFromArray(1f).mul(0.5), DataType.FLOAT, 0.5);
    assertHolds(Transforms.max(ints(-1, 3), 0), DataType.INT, 0, 3);
    assertHolds(math.add(ints(1), 0.5), DataType.DOUBLE, 1.5);
    assertHolds(Transforms.leakyRelu(ints(-4, 3), 0.25), DataType.FLOAT, -1, 3);
    assertHolds(ints(1, 2).gt(1).add(1), DataType.INT, 1, 2);
    assertHolds(doubles(1).add(NaN), DataType.DOUBLE, NaN);
  }

  @Test
  void refusalsNameTheOperationAndWriteNothing() {
    INDArray x = ints(6, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Transforms.exp(x, false))
        .withMessageContainingAll("exp", "INT");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Transforms.unitVec(x))
        .withMessageContainingAll("unitVec", "INT");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> math.bitShift(doubles(1), x))
        .withMessageContainingAll("bitShift", "DOUBLE");
    assertThatThrownBy(() -> x.remainderi(ints(4, 0)))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("remainderi");
    assertThatIllegalStateException()
        .isThrownBy(() -> x.addi(counting(2, 2)))
        .withMessageContainingAll("addi", "[2, 2]");
    assertThatIllegalStateException()
        .isThrownBy(() -> x.distance2(ints(1, 2, 3)))
        .withMessageContainingAll("distance2", "[3]");
    assertThatIllegalStateException()
        .isThrownBy(() -> counting(2, 3).sum(x, 0))
        .withMessageContainingAll("sum", "[3]");
    assertThatIllegalStateException()
        .isThrownBy(() -> Broadcast.add(counting(2, 3), x, counting(2, 3), 1))
        .withMessageContainingAll("add", "[2, 3]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> math.clipByValue(x, 2, 1))
        .withMessageContaining("clipByValue");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> math.trace(x))
        .withMessageContaining("trace");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nn.dropout(x, NaN))
        .withMessageContaining("dropout");
    assertHolds(x, DataType.INT, 6, 4);
  }

  @Test
  void defaultParametersAreNd4js() {
    INDArray x = doubles(-100, 0, 2);
    assertHolds(Transforms.leakyRelu(x), DataType.DOUBLE, -1, 0, 2);
    assertHolds(Transforms.step(x), DataType.DOUBLE, 0, 0, 1);
    assertThat(Transforms.identity(x)).isEqualTo(x).isNotSameAs(x);
    assertThat(Transforms.identity(x, false)).isSameAs(x);
    assertHolds(Transforms.step(Transforms.leakyRelu(x, false), false), DataType.DOUBLE, 0, 0, 1);
    assertHolds(x, DataType.DOUBLE, 0, 0, 1);
    assertThat(Nd4j.math()).isSameAs(math);
    assertThat(Nd4j.nn()).isSameAs(nn);
  }

  @Test
  void allAnyAndNoneCountNanAsTrue() {
    assertThat(new boolean[] {doubles(NaN, 1).all(), doubles(0, 1).all(), doubles().all()})
        .containsExactly(true, false, true);
    assertThat(
            new boolean[] {
              doubles(0, NaN).any(), doubles(0).any(), doubles(0).none(), doubles(0, 1).none()
            })
        .containsExactly(true, false, true, false);
  }

  @Test
  void equalsIsLooseAndEqualsExactIsNot() {
    assertThat(doubles(1, 1e6))
        .isEqualTo(doubles(1.000001, 1e6 + 1))
        .isNotEqualTo(doubles(1.0001, 1e6));
    assertThat(doubles(1e6)).isNotEqualTo(doubles(1e6 + 1));
    assertThat(doubles(NaN).equalsWithEps(doubles(NaN), 1)).isFalse();
    assertThat(doubles(1).equalsExact(doubles(1.000001))).isFalse();
    assertThat(doubles(1, 1e6).eps(doubles(1.0001, 1e6 + 1)).toIntArray()).containsExactly(0, 1);
  }

  @Test
  void aWiderResultArrayHoldsTheTrueSum() {
    INDArray total = Nd4j.zeros(DataType.LONG, 1, 1);
    assertHolds(ints(Integer.MAX_VALUE, 1).sum(total), DataType.LONG, 0x1p31);
  }

  @Test
  void distancesSurviveExtremeMagnitudes() {
    for (float scale : new float[] {0x1p100f, 0x1p-100f}) {
      INDArray x = Nd4j.createFromArray(3 * scale, 4 * scale);
      assertThat(x.norm2Number()).isEqualTo(5.0 * scale);
      assertThat(x.distance2(x.neg())).isEqualTo(10.0 * scale);
      assertThat(Transforms.cosineSim(x, x.flip())).isCloseTo(0.96, within(1e-6));
    }
    INDArray bytes = ints(1, 200).castTo(DataType.UBYTE);
    assertThat(bytes.distance1(bytes.flip())).isEqualTo(398);
    assertThat(Transforms.cosineSim(doubles(0, 0), doubles(1, 2))).isNaN();
  }

  @Test
  void allPairsGivesAMatrix() {
    INDArray distances = math.manhattanDistance(counting(2, 2), counting(3, 2), false, true, 1);
    assertThat(distances.shape()).containsExactly(2, 3);
    assertHolds(distances, DataType.DOUBLE, 0, 4, 8, 4, 0, 4);
  }

  @Test
  void scalingLeavesZerosAndConstantsFinite() {
    assertHolds(Transforms.unitVec(doubles(0, 0)), DataType.DOUBLE, 0, 0);
    assertHolds(math.clipByNorm(doubles(0, 0), 0), DataType.DOUBLE, 0, 0);
    assertThat(math.standardize(doubles(0.1, 0.1, 0.1)).none()).isTrue();
  }

  @Test
  void unitVecWritesThroughAView() {
    INDArray matrix = doubles(3, 1, 4, 1).reshape(2, 2);
    Transforms.unitVec(matrix.getColumn(0));
    assertHolds(matrix, DataType.DOUBLE, 0.6, 1, 0.8, 1);
  }

  @Test
  void broadcastTakesSeveralAxes() {
    INDArray x = counting(2, 2, 2);
    assertHolds(
        Broadcast.copy(x, counting(2, 2), x, 0, 2), DataType.DOUBLE, 1, 2, 1, 2, 3, 4, 3, 4);
  }

  @Test
  void mapVisitsAViewInCOrderAndFailsWhole() {
    INDArray matrix = counting(2, 2);
    double[] total = {0};
    matrix.transpose().mapi(x -> total[0] += x);
    assertHolds(matrix, DataType.DOUBLE, 1, 6, 4, 10);
    assertThatThrownBy(() -> matrix.mapi(x -> 12 / (int) (x - 10)))
        .isInstanceOf(ArithmeticException.class);
    assertHolds(matrix, DataType.DOUBLE, 1, 6, 4, 10);
    assertHolds(ints(1, 4).map(x -> x / 2), DataType.DOUBLE, 0.5, 2);
    assertHolds(Nd4j.createFromArray(1f).map(x -> x / 2), DataType.FLOAT, 0.5);
    assertThat(
            counting(100_000).map(x -> x + matrix.sumNumber().doubleValue() % 2).getDouble(99_999))
        .isEqualTo(100_001);
  }

  /** The expected values are ND4J 1.0.0-M2.1's. */
  @Test
  void confusionMatrixHasARowForEachLabel() {
    INDArray labels = ints(0, 1, 1);
    INDArray predictions = ints(0, 2, 1);
    assertHolds(
        math.confusionMatrix(labels, predictions, DataType.FLOAT),
        DataType.FLOAT,
        1,
        0,
        0,
        0,
        1,
        1,
        0,
        0,
        0);
    assertHolds(
        math.confusionMatrix(labels, predictions, ints(2, 3, 4)),
        DataType.INT,
        2,
        0,
        0,
        0,
        4,
        3,
        0,
        0,
        0);
    assertThat(math.confusionMatrix(labels, predictions, 4).shape()).containsExactly(4, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> math.confusionMatrix(labels, predictions, ints(2, 3, 4), 2))
        .withMessageContaining("2 classes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> math.confusionMatrix(doubles(-1), doubles(NaN), DataType.INT));
  }

  @Test
  void dropoutKeepsTheShareAskedFor() {
    Nd4j.getRandom().setSeed(1);
    INDArray ones = Nd4j.ones(DataType.FLOAT, 100_000);
    assertThat(nn.dropout(ones, 0.8).meanNumber().doubleValue()).isCloseTo(0.8, within(0.01));
    INDArray inverted = nn.dropoutInverted(ones, 0.8);
    assertThat(inverted.meanNumber().doubleValue()).isCloseTo(1, within(0.01));
    assertThat(inverted.maxNumber()).isEqualTo(1.25);
    assertHolds(nn.dropoutInverted(doubles(1, NaN), 0), DataType.DOUBLE, 0, 0);
  }

  @Test
  void namespacesForward() {
    assertHolds(math.diag(doubles(1, 2)), DataType.DOUBLE, 1, 0, 0, 2);
    assertHolds(math.eye(2), DataType.FLOAT, 1, 0, 0, 1);
    assertThat(math.firstIndex(counting(2, 3), Conditions.greaterThan(4), 1).toIntArray())
        .containsExactly(-1, 1);
    assertThat(math.lastIndex(counting(2, 3), Conditions.lessThan(5)).toIntArray())
        .containsExactly(3);
    assertHolds(math.isMax(doubles(1, 3, 3)), DataType.BOOL, 0, 1, 0);
    assertHolds(math.cross(doubles(1, 2, 3), doubles(4, 5, 6)), DataType.DOUBLE, -3, 6, -3);
    assertHolds(math.diagPart(counting(2, 2, 2, 2)), DataType.DOUBLE, 1, 6, 11, 16);
  }
}
