package io.tadpole.autodiff;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.ViewCalls;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Graphs at the edges: narrow and mixed types, axes of size 0 or 1, and parts that are shared. */
class EdgesTest {
  private final SameDiff sd = SameDiff.create();

  private static INDArray vector(double... values) {
    return Nd4j.createFromArray(values);
  }

  private INDArray gradient(SDVariable variable, SDVariable... losses) {
    sd.setLossVariables(losses);
    INDArray gradient = sd.calculateGradients(null, variable.name()).get(variable.name());
    assertThat(gradient.dataType()).isEqualTo(variable.dataType());
    return gradient;
  }

  @Test
  void layerNormOverChannelsKeepsTheDigitsOfSixteenBits() {
    double root = Math.sqrt(2);
    for (DataType type : new DataType[] {HALF, BFLOAT16}) {
      // The first column's mean is no 16-bit number, and the squares of the second overflow HALF.
      INDArray x = vector(256, -600, 258, 300, 258, 300).reshape(1, 3, 2).castTo(type);
      SDVariable gain = sd.var(Nd4j.ones(type, 3));
      SDVariable units = sd.nn.layerNorm(sd.constant(x), gain, true, 1);
      assertThat(units.eval().toDoubleArray())
          .containsExactly(
              new double[] {-root, -root, root / 2, root / 2, root / 2, root / 2}, within(0.005));
      assertThat(gradient(gain, units).toDoubleArray())
          .containsExactly(new double[] {-2 * root, root, root}, within(0.01));
    }
  }

  @Test
  void aSixteenBitGradientAddsUpManyUses() {
    SDVariable x = sd.var(Nd4j.ones(BFLOAT16, 2));
    // As an intermediate result, the total goes on to another op.
    SDVariable shared = x.mul(2);
    SDVariable[] uses =
        IntStream.range(0, 1024)
            .mapToObj(at -> at % 2 == 0 ? shared.neg() : shared.get(SDIndex.point(0)).neg())
            .toArray(SDVariable[]::new);
    assertThat(gradient(x, uses).toDoubleArray()).containsExactly(-2048, -1024);
    assertThat(gradient(shared, uses).toDoubleArray()).containsExactly(-1024, -512);
  }

  @Test
  void aWiderUpdateThatWinsGetsTheGradient() {
    SDVariable x = sd.var(Nd4j.createFromArray(0f, 1f));
    SDVariable updates = sd.var(vector(0.1, 0.3));
    SDVariable places = sd.constant(Nd4j.createFromArray(0, 1));
    assertThat(gradient(updates, sd.scatterMax(x, places, updates)).toDoubleArray())
        .containsExactly(1, 0);
    assertThat(gradient(updates, sd.scatterMin(x, places, updates)).toDoubleArray())
        .containsExactly(0, 1);
  }

  @Test
  void anEmptyOperandHasAnEmptyGradient() {
    SDVariable x = sd.var(Nd4j.zeros(DOUBLE, 2, 0));
    assertThat(gradient(x, sd.math.logSumExp(x, 1)).shape()).containsExactly(2, 0);
    assertThat(gradient(x, sd.nn.cReLU(x)).shape()).containsExactly(2, 0);
  }

  @Test
  void aBatchNormThatIsAppliedTwiceCountsBothBatches() {
    SDVariable mean = sd.constant(vector(0));
    SDVariable variance = sd.constant(vector(1));
    SDVariable gamma = sd.var(vector(1));
    SDVariable beta = sd.var(vector(0));
    for (INDArray batch : new INDArray[] {vector(1, 3), vector(8, 12)}) {
      SDVariable x = sd.constant(batch.reshape(2, 1));
      sd.nn.batchNormLayer(x, mean, variance, gamma, beta, 0.1, 1e-5, 1).markAsLoss();
    }
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Sgd(0.1)).build());
    sd.fit(Map.of());
    assertThat(mean.getArr().getDouble(0)).isCloseTo(0.9 * 0.2 + 1, within(1e-12));
    assertThat(variance.getArr().getDouble(0)).isCloseTo(0.9 * 1.1 + 0.8, within(1e-12));
  }

  @Test
  void sequencesOfOneStepTakeAWeightForEachStep() {
    SDVariable logits = sd.var(Nd4j.zeros(DOUBLE, 3, 1, 2));
    SDVariable labels = sd.constant(Nd4j.ones(DOUBLE, 3, 1, 2).div(2));
    SDVariable weights = sd.var(vector(1, 0, 2).reshape(3, 1));
    SDVariable loss = sd.loss.softmaxCrossEntropy(labels, logits, weights, LossReduce.SUM, 0);
    double each = Math.log(2);
    assertThat(loss.eval().getDouble(0)).isCloseTo(3 * each, within(1e-12));
    assertThat(gradient(weights, loss).toDoubleArray())
        .containsExactly(new double[] {each, each, each}, within(1e-12));
  }

  @Test
  void aGradientVariableIsTakenAtTheValuesThatAreGiven() {
    SDVariable w = sd.var("w", vector(1));
    w.mul(w).markAsLoss();
    assertThat(w.gradient().eval(Map.of("w", vector(5))).toDoubleArray()).containsExactly(10);
  }

  @Test
  void anExpandedFloatMaskIsNotSpelledOut() {
    INDArray x = Nd4j.ones(FLOAT, 1, 1, 1024, 1);
    INDArray mask = ViewCalls.broadcastTo("test", Nd4j.zeros(FLOAT, 1024), new long[] {1024, 1024});
    Environment environment = Nd4j.getEnvironment();
    int threads = environment.maxThreads();
    environment.setMaxThreads(1);
    environment.resetPeakBytes();
    long before = environment.peakBytes();
    INDArray result = Nd4j.nn().scaledDotProductAttention(x, x, x, mask, false);
    long taken = environment.peakBytes() - before;
    environment.setMaxThreads(threads);
    assertThat(taken).isLessThan(1024 * 1024);
    assertThat(result.minNumber().doubleValue()).isCloseTo(1, within(1e-5));
  }
}
