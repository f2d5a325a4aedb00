package io.tadpole.autodiff;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static io.tadpole.DataType.INT;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/**
 * Losses of masked classes, saturated predictions and narrow types, against formulas in {@code
 * double}.
 */
class ExtremeLossesTest {
  private static INDArray of(DataType type, double... values) {
    return Nd4j.createFromArray(values).castTo(type);
  }

  private static double[] gradient(SameDiff sd, String name) {
    return Objects.requireNonNull(sd.calculateGradients(Map.of(), name).get(name)).toDoubleArray();
  }

  @Test
  void aMaskedClassAddsNothing() {
    double share = 1 / (1 + Math.E);
    for (boolean sparse : new boolean[] {false, true}) {
      SameDiff sd = SameDiff.create();
      SDVariable logits = sd.var("x", of(FLOAT, 1, NEGATIVE_INFINITY, 2).reshape(1, 3));
      SDVariable loss =
          sparse
              ? sd.loss.sparseSoftmaxCrossEntropy(logits, sd.constant(of(INT, 2)))
              : sd.loss.softmaxCrossEntropy(
                  sd.constant(of(FLOAT, 0, 0, 1).reshape(1, 3)), logits, null);
      assertThat(loss.eval().getDouble(0)).isCloseTo(-Math.log(1 - share), within(1e-6));
      assertThat(gradient(sd, "x")).containsExactly(new double[] {share, 0, -share}, within(1e-6));
    }
  }

  @Test
  void binaryLossesAreRightAtEveryLogit() {
    for (DataType type : List.of(DOUBLE, FLOAT, HALF, BFLOAT16)) {
      double tolerance = type == DOUBLE ? 1e-11 : type == FLOAT ? 1e-5 : 2e-2;
      for (double size : new double[] {0, 3, 9, 20, 28, 40, 100, 1024}) {
        double[] x = {size, size, size, -size, -size, -size};
        double[] y = {0, 0.25, 1, 0, 0.25, 1};
        for (boolean ofSigmoid : new boolean[] {false, true}) {
          SameDiff sd = SameDiff.create();
          SDVariable logits = sd.var("x", of(type, x));
          SDVariable labels = sd.constant(of(type, y));
          INDArray losses =
              (ofSigmoid
                      ? sd.loss.logLoss(labels, sd.nn.sigmoid(logits), null, LossReduce.NONE, 0)
                      : sd.loss.sigmoidCrossEntropy(labels, logits, null, LossReduce.NONE, 0))
                  .eval();
          assertThat(losses.dataType()).isEqualTo(type);
          double[] slopes = gradient(sd, "x");
          for (int i = 0; i < x.length; i++) {
            double loss = Math.log1p(Math.exp(-size)) + size * (x[i] > 0 ? 1 - y[i] : y[i]);
            double least = type == HALF ? 1e-7 : 1e-37;
            assertThat(losses.getDouble(i))
                .as("%s at %s", type, x[i])
                .isCloseTo(loss, within(tolerance * loss + least));
            assertThat(slopes[i])
                .as("%s slope at %s", type, x[i])
                .isCloseTo(1 / (1 + Math.exp(-x[i])) - y[i], within(tolerance));
          }
        }
      }
    }
  }

  @Test
  void theSigmoidOfALogLossKeepsItsOwnGradient() {
    SameDiff sd = SameDiff.create();
    SDVariable predictions = sd.nn.sigmoid("p", sd.var("x", of(FLOAT, 20, 0)));
    SDVariable loss = sd.loss.logLoss(sd.constant(of(FLOAT, 1, 0)), predictions);
    assertThat(loss.eval().getDouble(0)).isCloseTo(Math.log(2) / 2, within(1e-6));
    assertThat(gradient(sd, "x")).containsExactly(new double[] {0, 0.25}, within(1e-6));
    assertThat(gradient(sd, "p")).containsExactly(new double[] {-0.5, 1}, within(1e-6));
  }

  @Test
  void certainPredictionsCostNothingIfRightOrUnweighted() {
    SameDiff sd = SameDiff.create();
    SDVariable labels = sd.constant(of(FLOAT, 1, 0, 1));
    SDVariable weights = sd.constant(of(FLOAT, 1, 1, 0));
    SDVariable loss =
        sd.loss.logLoss(labels, sd.var("p", of(FLOAT, 1, 0, 0)), weights, LossReduce.SUM, 0);
    assertThat(loss.eval().getDouble(0)).isZero();
    assertThat(gradient(sd, "p")).containsExactly(new double[] {-1, 1, 0}, within(0.0));
    SDVariable logits =
        sd.var("x", of(FLOAT, POSITIVE_INFINITY, NEGATIVE_INFINITY, NEGATIVE_INFINITY));
    assertThat(sd.loss.sigmoidCrossEntropy(labels, logits, weights).eval().getDouble(0)).isZero();
    assertThat(sd.loss.logLoss(labels, sd.constant(of(FLOAT, 1.5, 0, 1))).eval().getDouble(0))
        .isNaN();
  }

  @Test
  void narrowTypesOverflowOnlyIfTheLossDoes() {
    SameDiff sd = SameDiff.create();
    SDVariable zeros = sd.constant(Nd4j.zeros(HALF, 1024));
    SDVariable errors = sd.constant(Nd4j.zeros(HALF, 1024).putScalar(0, 1024));
    INDArray loss = sd.loss.meanSquaredError(zeros, errors, zeros.add(1)).eval();
    assertThat(loss.dataType()).isEqualTo(HALF);
    assertThat(loss.getDouble(0)).isEqualTo(1024);
    assertThat(sd.loss.l2Loss(sd.constant(of(INT, 100_000))).eval().getDouble(0)).isEqualTo(5e9);
  }
}
