package io.tadpole.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.compat.LossFunctions.LossFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("deprecation")
class LossFunctionsTest {
  private final INDArray labels = Nd4j.create(new double[][] {{1, 0, 0}, {0, 0.25, 0.75}});
  private final INDArray z = Nd4j.create(new double[][] {{0.7, 0.2, 0.1}, {0.3, 0.4, 0.9}});

  /** The values are ND4J 0.9.1's, but for the two binary cross-entropies, which are SciPy's. */
  @ParameterizedTest
  @CsvSource({
    "MSE, 0.1375",
    "SQUARED_LOSS, 0.275",
    "RMSE_XENT, 1.2",
    "EXPLL, 3.264768",
    "MCXENT, 0.664768",
    "NEGATIVELOGLIKELIHOOD, 0.664768",
    "XENT, 2.308713",
    "RECONSTRUCTION_CROSSENTROPY, 2.308713"
  })
  void scoresAreSumsWithOptionalPenalties(LossFunction loss, double expected) {
    assertThat(LossFunctions.score(labels, loss, z, 10, 100, false))
        .isCloseTo(expected, within(1e-6));
    assertThat(LossFunctions.score(labels, loss, z, 10, 100, true))
        .isCloseTo(expected + 110, within(1e-6));
  }

  @Test
  void aPerfectPredictionCostsNothing() {
    INDArray certain = Nd4j.eye(3);
    assertThat(LossFunctions.score(certain, LossFunction.XENT, certain, 0, 0, false)).isZero();
  }

  @Test
  void shapesMustAgree() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LossFunctions.score(labels, LossFunction.MSE, z.transpose(), 0, 0, false))
        .withMessageContaining("[2, 3] and the predictions [3, 2]");
  }
}
