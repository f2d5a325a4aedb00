package io.tadpole.nn;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Layers with so many outputs that a tile takes several panels, against plain products. */
class WideLayersTest {
  private static INDArray any(DataType type, int seed, long... shape) {
    return RecordedCall.values(type, seed, shape);
  }

  private static void assertClose(INDArray actual, INDArray expected, double tolerance) {
    assertThat(actual.shape()).isEqualTo(expected.shape());
    assertThat(expected.sub(actual).amaxNumber().doubleValue())
        .isLessThan(tolerance * expected.amaxNumber().doubleValue());
  }

  /** One thread has no reason to take fewer panels at once. */
  private static void onOneThread(Runnable check) {
    int before = Nd4j.getEnvironment().maxThreads();
    Nd4j.getEnvironment().setMaxThreads(1);
    try {
      check.run();
    } finally {
      Nd4j.getEnvironment().setMaxThreads(before);
    }
  }

  @Test
  void aPreparedLinearLayerGivesTheProduct() {
    onOneThread(
        () -> {
          INDArray weights = any(FLOAT, 1, 259, 167);
          INDArray x = any(FLOAT, 2, 9, 259);
          INDArray bias = any(FLOAT, 3, 167);
          INDArray expected = x.castTo(DOUBLE).mmul(weights).addRowVector(bias);
          for (DataType type : new DataType[] {DOUBLE, FLOAT, BFLOAT16}) {
            assertClose(
                Nd4j.nn().prepareLinear(weights.castTo(type), bias).apply(x), expected, 2e-6);
          }
        });
  }

  @Test
  void aConvolutionAndItsGradientsAreSumsOfProductsOverTheTaps() {
    onOneThread(
        () -> {
          // The panels go in fours, threes and twos.
          for (int outputs : new int[] {120, 144, 64}) {
            checkConvolution(32, outputs);
          }
        });
  }

  private static void checkConvolution(int inputs, int outputs) {
    Conv2DConfig config = Conv2DConfig.builder().dataFormat("NHWC").build();
    INDArray x = any(FLOAT, 1, 1, 4, 7, inputs);
    INDArray weights = any(FLOAT, 2, 3, 3, inputs, outputs);
    INDArray arriving = any(FLOAT, 3, 10, outputs);
    INDArray sums = Nd4j.zeros(DOUBLE, 10, outputs);
    INDArray forWeights = Nd4j.zeros(DOUBLE, weights.shape());
    for (int h = 0; h < 3; h++) {
      for (int w = 0; w < 3; w++) {
        INDArray pixels =
            x.get(all(), interval(h, h + 2), interval(w, w + 5)).dup().reshape(10, inputs);
        sums.addi(pixels.mmul(weights.get(point(h), point(w))));
        forWeights.get(point(h), point(w)).assign(pixels.transpose().mmul(arriving));
      }
    }
    SameDiff graph = SameDiff.create();
    SDVariable y =
        graph.cnn().conv2d(graph.constant(x), graph.var("w", weights), config).reshape(10, outputs);
    graph.setLossVariables(y.mul(graph.constant(arriving)).sum());
    assertClose(y.eval(), sums, 2e-6);
    assertClose(graph.calculateGradients(Map.of(), "w").get("w"), forWeights, 2e-6);
    assertClose(
        Nd4j.cnn().prepareConv2d(weights, null, config).apply(x).reshape(10, outputs), sums, 2e-5);
  }
}
