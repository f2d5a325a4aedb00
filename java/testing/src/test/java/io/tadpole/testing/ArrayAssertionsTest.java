package io.tadpole.testing;

import static io.tadpole.testing.ArrayAssertions.assertArrayClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.junit.jupiter.api.Test;

class ArrayAssertionsTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @Test
  void theManualsExamplePasses() {
    INDArray roots = Transforms.sqrt(Nd4j.createFromArray(2.0, 9.0));
    assertArrayClose(Nd4j.createFromArray(1.41421, 3.0), roots, 1e-5);
    assertThatThrownBy(() -> assertArrayClose(Nd4j.createFromArray(1.41421, 3.0), roots, 1e-6))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void aFailureNamesTheFirstIndexInCOrderAndBothValues() {
    INDArray expected = Nd4j.create(new double[][] {{1, 2, 3}, {4, 5, 6}});
    INDArray actual = Nd4j.create(new double[][] {{1, 9}, {2.001, 5}, {3.5, 6}}).transpose();
    assertThatThrownBy(() -> assertArrayClose(expected, actual, 0.01))
        .isInstanceOf(AssertionError.class)
        .hasMessage(
            "arrays first differ at [0, 2]: expected 3.0 but was 3.5 (2 of 6 elements differ by"
                + " more than 0.01)");
    assertThat(actual.getDouble(0, 2)).isEqualTo(3.5);
  }

  @Test
  void shapesAndTypesMustMatch() {
    assertThatThrownBy(() -> assertArrayClose(Nd4j.zeros(3), Nd4j.zeros(1, 3), 1))
        .hasMessage("expected FLOAT of shape [3] but was FLOAT of shape [1, 3]");
    assertThatThrownBy(() -> assertArrayClose(Nd4j.zeros(3), Nd4j.zeros(DataType.INT, 3), 1))
        .hasMessageContaining("but was INT");
    assertThatThrownBy(() -> assertArrayClose(Nd4j.zeros(3), null, 1))
        .hasMessageContaining("but was null");
  }

  @Test
  void specialValuesMatchOnlyThemselves() {
    double[] values = {Double.NaN, INFINITY, -INFINITY, 1};
    for (int i = 0; i < values.length; i++) {
      INDArray expected = Nd4j.scalar(values[i]);
      assertArrayClose(expected, expected.dup(), 0);
      for (int j = 1; j < values.length; j++) {
        INDArray other = Nd4j.scalar(values[(i + j) % values.length]);
        assertThatThrownBy(() -> assertArrayClose(expected, other, 1, 1))
            .hasMessageContaining("at []");
      }
    }
  }

  @Test
  void theRelativeToleranceScalesWithTheExpectedValue() {
    assertArrayClose(Nd4j.createFromArray(-1000f, 1f), Nd4j.createFromArray(-1005f, 1f), 0, 0.01);
    assertThatThrownBy(
            () ->
                assertArrayClose(
                    Nd4j.createFromArray(-1000f, 1f), Nd4j.createFromArray(-1005f, 1.1f), 0, 0.01))
        .hasMessageContaining("[1]: expected 1.0 but was 1.1 ");
    assertThatThrownBy(() -> assertArrayClose(Nd4j.zeros(1), Nd4j.zeros(1), Double.NaN))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void largeIntegersKeepTheirDigits() {
    INDArray expected = Nd4j.createFromArray(-3L, 1L << 60);
    assertArrayClose(expected, expected.add(4L), 4);
    assertThatThrownBy(
            () -> assertArrayClose(expected, Nd4j.createFromArray(-3L, (1L << 60) + 2), 1))
        .hasMessageContaining("expected 1152921504606846976 but was 1152921504606846978");
  }

  @Test
  void everyTypeWorksEmptyOrNot() {
    for (DataType type : DataType.values()) {
      assertArrayClose(Nd4j.zeros(type, 0, 2), Nd4j.zeros(type, 0, 2), 0.5);
      assertArrayClose(Nd4j.ones(type, 2), Nd4j.ones(type, 2), 0.5);
      assertThatThrownBy(() -> assertArrayClose(Nd4j.zeros(type, 2), Nd4j.ones(type, 2), 0.5))
          .hasMessageContaining("2 of 2");
    }
  }
}
