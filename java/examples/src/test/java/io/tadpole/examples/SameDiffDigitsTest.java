package io.tadpole.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Environment;
import io.tadpole.Nd4j;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SameDiffDigitsTest {
  @Test
  void aShortRunLearnsInFlatMemory() {
    train(300);
  }

  @Test
  @Tag("large")
  void tenThousandStepsStayInFlatMemory() {
    train(10_000);
  }

  private static void train(int steps) {
    Nd4j.getRandom().setSeed(1);
    DigitImages images = DigitImages.load(1);
    SameDiffDigits network = new SameDiffDigits(images.training());
    network.step();
    Environment environment = Nd4j.getEnvironment();
    environment.reclaim();
    long settled = environment.liveBytes();
    assertThat(settled).isPositive();
    for (int step = 1; step < steps; step++) {
      network.step();
      // At every step, so that the collector cannot hide arrays that a step left behind.
      assertThat(environment.liveBytes()).isLessThanOrEqualTo(settled);
    }
    assertThat(network.accuracy(images.test())).isGreaterThanOrEqualTo(0.95);
  }
}
