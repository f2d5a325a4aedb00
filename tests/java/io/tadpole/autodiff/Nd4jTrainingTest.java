package io.tadpole.autodiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import org.junit.jupiter.api.Test;

/** {@link Nd4jTrainingCalls} gives what it gave on ND4J. */
class Nd4jTrainingTest {
  private Iterator<String> recorded;

  @Test
  void optimisersSchedulesAndEvaluations() throws IOException {
    recorded =
        Files.readAllLines(
                Path.of(System.getProperty("tadpole.root"), "tests/reference/training.txt"))
            .iterator();
    Nd4jTrainingCalls.run(Nd4jTrainingCalls::start, this::check);
    assertThat(recorded).isExhausted();
  }

  private void check(String name, double[] values) {
    String[] words = recorded.next().split(" ", -1);
    assertThat(name).isEqualTo(words[0]);
    double[] expected = Arrays.stream(words).skip(1).mapToDouble(Double::parseDouble).toArray();
    if (name.equals("PolySchedule")) {
      // ND4J's rises. This is PyTorch's PolynomialLR.
      assertThat(new double[] {values[0], values[10], values[20]}).containsExactly(0.3, 0.075, 0);
    } else {
      assertThat(values).as(name).containsExactly(expected, within(1e-9));
    }
  }
}
