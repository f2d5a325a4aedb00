package io.tadpole.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Test;

class ProgramsTest {
  @Test
  void kMeansFindsTheMeansOfSeparateGroups() {
    KMeans means = new KMeans(Nd4j.create(new float[] {0, 0, 0, 2, 9, 9, 11, 9}, 4, 2), 2);
    for (int i = 0; i < 3; i++) {
      means.step();
    }
    assertThat(means.centres().toFloatArray()).containsExactly(0, 1, 10, 9);
  }

  @Test
  void searchRanksByAngleAndNotByLength() {
    CosineSearch search =
        new CosineSearch(Nd4j.create(new float[] {100, 100, 0, 5, 0.1f, 0}, 3, 2));
    assertThat(search.nearest(Nd4j.createFromArray(7f, 1f), 2)).containsExactly(2, 0);
  }

  @Test
  void theFilterLearnsAVelocityThatItNeverSees() {
    KalmanFilter filter = new KalmanFilter(0.5, 0.01, 0.25);
    for (int i = 1; i <= 200; i++) {
      filter.step(Nd4j.createFromArray(1.0, 2.0, 3.0).muli(0.5 * i));
    }
    assertThat(filter.state().toDoubleArray())
        .containsExactly(new double[] {100, 200, 300, 1, 2, 3}, within(1e-6));
  }

  @Test
  void reorderingTheTokensReordersTheEncoding() {
    Nd4j.getRandom().setSeed(1);
    EncoderLayer layer = new EncoderLayer(8, 2, 16, shape -> Nd4j.randn(DataType.FLOAT, shape));
    INDArray tokens = Nd4j.randn(DataType.FLOAT, 3, 8);
    INDArray encoded = layer.forward(tokens);
    assertThat(layer.forward(tokens.getRows(2, 0, 1)).toDoubleArray())
        .containsExactly(encoded.getRows(2, 0, 1).toDoubleArray(), within(1e-4));
    assertThat(encoded.std(false, 1).toDoubleArray())
        .containsExactly(new double[] {1, 1, 1}, within(1e-3));
  }
}
