package io.tadpole.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The laws of the losses. The parity tests compare their values with ND4J's. */
class LossObjectsTest {
  private final INDArray z = Nd4j.create(new double[][] {{-0.7, 0.4}, {0.8, -0.2}, {1.5, 0.1}});
  private final INDArray labels = Nd4j.create(new double[][] {{1, 0}, {0, 1}, {0, 1}});
  private final INDArray mask = Nd4j.create(new double[][] {{1}, {0}, {1}});

  @Test
  void eachGradientEqualsFiniteDifferences() {
    List<ILossFunction> losses =
        new ArrayList<>(
            List.of(
                new LossMultiLabel(),
                new LossFMeasure(2),
                new LossMCXENT(Nd4j.createFromArray(2.0, 0.5))));
    for (LossFunctions.LossFunction kind : LossFunctions.LossFunction.values()) {
      losses.add(kind.getILossFunction());
    }
    for (ILossFunction loss : losses) {
      INDArray y =
          loss instanceof LossSparseMCXENT
              ? labels.argMax(1)
              : loss instanceof LossMAPE || loss instanceof LossKLD ? labels.add(1).div(3) : labels;
      for (IActivation activation : List.of(new ActivationSigmoid(), new ActivationSoftmax())) {
        INDArray gradient = loss.computeGradient(y, z, activation, mask);
        for (int i = 0; i < z.length(); i++) {
          INDArray step = z.like().putScalar(i, 1e-6);
          double change =
              loss.computeScore(y, z.add(step), activation, mask, false)
                  - loss.computeScore(y, z.sub(step), activation, mask, false);
          assertThat(gradient.getDouble(i / 2, i % 2))
              .as("%s of %s at %d", loss, activation, i)
              .isCloseTo(change / 2e-6, within(1e-6));
        }
      }
    }
  }

  @Test
  void whatDoesNotFitIsRefused() {
    IActivation same = new ActivationIdentity();
    assertThatThrownBy(() -> new LossMSE().computeGradient(mask, z, same, null))
        .hasMessageContainingAll("computeGradient", "[3, 1]", "[3, 2]");
    assertThatThrownBy(() -> new LossMSE().computeScore(labels, z, same, Nd4j.ones(1, 2), true))
        .hasMessageContainingAll("computeScore", "mask", "[1, 2]");
    assertThatThrownBy(() -> new LossL1(Nd4j.ones(3)).computeScoreArray(labels, z, same, null))
        .hasMessageContaining("3 weights");
    assertThatThrownBy(() -> new LossSparseMCXENT().computeGradient(mask.mul(2), z, same, null))
        .hasMessageContaining("from 0 to 1");
  }

  @Test
  void theOldSpellingOfBroadcastTakesInts() {
    assertThat(mask.broadcast(new int[] {3, 2})).isEqualTo(Nd4j.hstack(mask, mask));
  }
}
