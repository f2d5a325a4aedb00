package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SamplingTest {
  private static final int COUNT = 40_000;

  @BeforeEach
  void seed() {
    Nd4j.getRandom().setSeed(7);
  }

  private static void assertMoments(INDArray x, double mean, double deviation) {
    assertThat(x.meanNumber().doubleValue()).isCloseTo(mean, within(0.03 * deviation));
    assertThat(x.stdNumber().doubleValue()).isCloseTo(deviation, within(0.03 * deviation));
  }

  @Test
  void theGeneratorIsSplitMix64() {
    SplittableRandom reference = new SplittableRandom(42);
    try (Random random = new DefaultRandom(42)) {
      assertThat(new long[] {random.nextLong(), random.nextLong()})
          .containsExactly(reference.nextLong(), reference.nextLong());
      assertThat(random.getPosition()).isEqualTo(2);
    }
  }

  @Test
  void aSeedGivesTheSameNumbersForAnyThreadCountAndOrder() {
    Environment environment = Nd4j.getEnvironment();
    int threads = environment.maxThreads();
    float[] expected = Nd4j.randn(3, new long[] {300, 400}).toFloatArray();
    try {
      for (int count : new int[] {1, 3}) {
        environment.setMaxThreads(count);
        Nd4j.getRandom().setSeed(3);
        assertThat(Nd4j.randn('f', 300, 400).toFloatArray()).isEqualTo(expected);
        assertThat(Nd4j.randn(Nd4j.zeros(400, 300).transpose(), 3).toFloatArray())
            .isEqualTo(expected);
      }
    } finally {
      environment.setMaxThreads(threads);
    }
    assertThat(Nd4j.randn(300, 400).toFloatArray()).isNotEqualTo(expected);
  }

  @Test
  void overloadsBindAsCallersMeanThem() {
    INDArray x = Nd4j.rand(2, 3);
    assertThat(x.dataType()).isEqualTo(DataType.FLOAT);
    assertThat(Nd4j.rand(x.size(0), 3).shape()).containsExactly(2, 3);
    assertThat(Nd4j.rand('f', x.shape()).ordering()).isEqualTo('f');
    assertThat(Nd4j.randn(DataType.DOUBLE, 'f', 2, 3).shape()).containsExactly(2, 3);
    assertThat(Nd4j.rand(new int[] {4}, 5).toFloatArray())
        .isEqualTo(Nd4j.rand(new DefaultRandom(5), 4).toFloatArray());
    assertThat(Nd4j.random.uniform(0, 1, 5, DataType.FLOAT, 4).toFloatArray())
        .isEqualTo(Nd4j.rand(5, new long[] {4}).toFloatArray());
  }

  @Test
  void eachDistributionHasItsMoments() {
    Random random = Nd4j.getRandom();
    assertMoments(Nd4j.rand(2, 8, random, COUNT), 5, Math.sqrt(3));
    assertMoments(Nd4j.randn(2, 3, Nd4j.zeros(COUNT), random), 2, 3);
    assertMoments(Nd4j.randomBernoulli(0.2, COUNT), 0.2, 0.4);
    assertMoments(Nd4j.randomBinomial(25, 0.2, COUNT), 5, 2);
    assertMoments(Nd4j.randomExponential(4, COUNT), 0.25, 0.25);
    assertMoments(Nd4j.fillRandom(Nd4j.zeros(COUNT)), 0, 0.005);
    assertMoments(Nd4j.random().normalTruncated(1, 1, DataType.DOUBLE, COUNT), 1, 0.8796);
    assertMoments(Transforms.log(Nd4j.random().logNormal(1, 2, DataType.DOUBLE, COUNT)), 1, 2);
    assertMoments(random.nextInt(7, new int[] {COUNT}), 3, 2);
    assertMoments(
        Nd4j.rand(
            Nd4j.zeros(COUNT),
            Nd4j.getDistributions().createBinomial(25, Nd4j.createFromArray(0.2))),
        5,
        2);
    INDArray columns = Nd4j.random().normal(Nd4j.ones(COUNT, 1), Nd4j.createFromArray(2f, 5f));
    assertMoments(columns.getColumn(0), 1, 2);
    assertMoments(columns.getColumn(1), 1, 5);
    assertMoments(
        Nd4j.choice(Nd4j.createFromArray(1.0, 9, 2), Nd4j.createFromArray(4.0, 0, 1), COUNT),
        1.2,
        0.4);
  }

  @Test
  void aSeededDistributionRepeats() {
    Distribution normal = Nd4j.getDistributions().createNormal(0, 1);
    normal.reseedRandomGenerator(1);
    double[] first = normal.sample(3);
    normal.reseedRandomGenerator(1);
    assertThat(normal.sample(3)).isEqualTo(first);
    assertThat(Nd4j.getDistributions().createConstant(2.5).sample()).isEqualTo(2.5);
  }

  @Test
  void arraysShuffleTogetherAndKeepTheirRows() {
    INDArray features = counting(50, 2);
    INDArray labels = features.getColumn(1, true).dup();
    Nd4j.shuffle(List.of(features, labels), new java.util.Random(1), 1);
    assertThat(labels.toDoubleArray()).isEqualTo(features.getColumn(0).add(1).toDoubleArray());
    assertThat(features.toDoubleArray())
        .isNotEqualTo(counting(50, 2).toDoubleArray())
        .containsExactlyInAnyOrder(counting(50, 2).toDoubleArray());
  }

  @Test
  void badArgumentsAreRefusedByName() {
    assertThatThrownBy(() -> Nd4j.randomBernoulli(2, 3))
        .hasMessageStartingWith("randomBernoulli: the probability is 2");
    assertThatThrownBy(() -> Nd4j.randn(DataType.INT, 3))
        .hasMessageStartingWith("randn: INT cannot hold");
    assertThatThrownBy(() -> Nd4j.getRandom().nextInt(0))
        .hasMessageStartingWith("nextInt: there is no integer");
    assertThatThrownBy(
            () -> Nd4j.shuffle(List.of(counting(2, 2)), new java.util.Random(1), List.of()))
        .hasMessageStartingWith("shuffle: there are 1 arrays and 0");
  }
}
