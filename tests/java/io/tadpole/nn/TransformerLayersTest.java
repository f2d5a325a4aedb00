package io.tadpole.nn;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.NDNN;
import io.tadpole.Nd4j;
import io.tadpole.PreparedLinear;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The laws, limits and errors of linear layers, attention and their kin. */
class TransformerLayersTest {
  private static final NDNN NN = Nd4j.nn();

  private static INDArray any(int seed, long... shape) {
    return RecordedCall.values(FLOAT, seed, shape);
  }

  private static void assertClose(INDArray actual, INDArray expected) {
    assertThat(actual.shape()).isEqualTo(expected.shape());
    assertThat(actual.toDoubleArray())
        .containsExactly(
            expected.toDoubleArray(),
            within(2e-6 * Math.max(1, expected.amaxNumber().doubleValue())));
  }

  @Test
  void preparedWeightsOfEachTypeGiveTheProductOfTheirValues() {
    // Each output's largest weight is 127 steps of 1/64, times a scale of its own, so 8 bits lose
    // nothing.
    INDArray weights = any(1, 301, 19);
    weights.putRow(0, Nd4j.ones(FLOAT, 19).mul(-127 / 64.0));
    weights.getColumn(3).muli(4);
    weights.getColumn(4).assign(0);
    INDArray bias = any(2, 19);
    List<PreparedLinear> layers =
        List.of(
            NN.prepareLinear(weights, bias),
            NN.prepareLinear(weights.castTo(HALF).dup('f'), bias),
            NN.prepareLinear(weights.castTo(BFLOAT16), bias),
            NN.quantizeLinear(weights, bias));
    for (long rows : new long[] {1, 3, 4, 11}) {
      INDArray x = any(3, rows, 301);
      INDArray other = any(4, rows, 19);
      INDArray sums = x.castTo(DOUBLE).mmul(weights).addRowVector(bias);
      for (PreparedLinear layer : layers) {
        assertClose(layer.apply(x, other), sums.add(other));
        assertClose(layer.applyGate(x, other), NN.swish(sums).mul(other));
      }
    }
  }

  @Test
  void eightBitsErrByHalfAStep() {
    INDArray weights = any(1, 40, 21).mul(any(2, 21)).div(3);
    INDArray stored = NN.quantizeLinear(weights, null).apply(Nd4j.eye(FLOAT, 40));
    double worst =
        Nd4j.math()
            .abs(stored.sub(weights))
            .div(weights.amax(0).div(127))
            .maxNumber()
            .doubleValue();
    assertThat(worst).isBetween(0.4, 0.5001);
  }

  @Test
  void decodingFromACacheGivesWhatTheWholeSequenceGives() {
    INDArray queries = any(1, 1, 9, 6, 16).permute(0, 2, 1, 3);
    INDArray keys = any(2, 1, 2, 30, 16);
    INDArray values = any(3, 1, 2, 30, 16);
    INDArray turned = NN.rope(queries, 0, 1e4);
    INDArray whole =
        NN.scaledDotProductAttention(turned, part(keys, 0, 9), part(values, 0, 9), null, true);
    assertThat(whole.stride()).isEqualTo(queries.stride());
    for (int at = 0; at < 9; at++) {
      INDArray query = NN.rope(part(queries, at, at + 1), at, 1e4);
      assertClose(
          NN.scaledDotProductAttention(
              query, part(keys, 0, at + 1), part(values, 0, at + 1), null, true),
          part(whole, at, at + 1));
    }
  }

  private static INDArray part(INDArray x, int from, int to) {
    return x.get(all(), all(), interval(from, to), all());
  }

  @Test
  void attentionTakesMemoryInProportionToTheSequence() {
    INDArray x = any(1, 1024, 2);
    INDArray mask = Nd4j.ones(DataType.INT, 1024);
    Environment environment = Nd4j.getEnvironment();
    int threads = environment.maxThreads();
    environment.setMaxThreads(1);
    environment.resetPeakBytes();
    long before = environment.peakBytes();
    INDArray alone = NN.scaledDotProductAttention(x, x, x, mask, true, 0.3);
    long taken = environment.peakBytes() - before;
    environment.setMaxThreads(threads);
    assertThat(taken).isLessThan(1024 * 1024 / 4);
    assertThat(NN.scaledDotProductAttention(x, x, x, mask, true, 0.3).toDoubleArray())
        .isEqualTo(alone.toDoubleArray());
  }

  @Test
  void rowsFarFromZeroOrFromOneAreNormalisedAsInDouble() {
    INDArray gain = any(1, 50);
    for (INDArray x :
        List.of(any(2, 2, 50).add(1e5), any(2, 2, 50).mul(1e25), any(2, 2, 50).mul(1e-25))) {
      assertClose(
          NN.layerNorm(x, gain, null, 0.0), NN.layerNorm(x.castTo(DOUBLE), gain, null, 0.0));
      assertClose(NN.rmsNorm(x, gain, 0), NN.rmsNorm(x.castTo(DOUBLE), gain, 0));
    }
  }

  @Test
  void infinitiesAndEmptyOperandsAreKeptApart() {
    double[] ends = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN};
    assertThat(NN.exactGelu(Nd4j.createFromArray(ends)).toDoubleArray())
        .containsExactly(0, ends[1], ends[2]);
    assertThat(NN.prepareLinear(any(1, 3, 2), null).apply(Nd4j.zeros(FLOAT, 0, 3)).shape())
        .containsExactly(0, 2);
    INDArray none = Nd4j.zeros(FLOAT, 0, 3);
    assertThat(NN.scaledDotProductAttention(any(1, 2, 3), none, none, null, false))
        .isEqualTo(Nd4j.zeros(FLOAT, 2, 3));
    assertThat(NN.linear(any(1, 2, 2, 3), any(2, 3, 4), any(3, 4)))
        .isEqualTo(NN.linear(any(1, 4, 3), any(2, 3, 4), any(3, 4)).reshape(2, 2, 4));
  }

  @Test
  void whatDoesNotFitIsRefusedWithTheLayoutExpected() {
    PreparedLinear layer = NN.prepareLinear(any(1, 3, 5), null);
    assertThatThrownBy(() -> layer.apply(any(1, 2, 5)))
        .hasMessageContainingAll("apply: ", "[2, 5]", "3 inputs", "transpose");
    assertThatThrownBy(() -> layer.apply(any(1, 2, 3), any(1, 5)))
        .hasMessageContainingAll("[5]", "[2, 5]");
    assertThatThrownBy(() -> NN.quantizeLinear(any(1, 3, 5).div(0), null))
        .hasMessageContaining("8 bits cannot hold");
    INDArray keys = any(1, 1, 2, 4, 8);
    assertThatThrownBy(
            () -> NN.scaledDotProductAttention(any(1, 1, 3, 4, 8), keys, keys, null, false))
        .hasMessageContainingAll("[1, 3, 4, 8]", "[1, 2, 4, 8]", "key heads divide");
    assertThatThrownBy(() -> NN.scaledDotProductAttention(keys, keys, keys, any(1, 3), false))
        .hasMessageContainingAll("mask [3]", "[1, 2, 4, 4]");
    assertThatThrownBy(() -> NN.rope(any(1, 2, 3), 0, 1e4))
        .hasMessageContainingAll("[2, 3]", "even");
    assertThatThrownBy(() -> NN.rmsNorm(any(1, 2, 3), any(1, 2), 0))
        .hasMessageContainingAll("gain", "[2]", "[3]");
    assertThatThrownBy(() -> NN.embedding(any(1, 4, 2), Nd4j.createFromArray(1, -1)))
        .hasMessage("embedding: the id -1 is not a row of the table [4, 2].");
  }
}
