package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The expected texts are what ND4J 1.0.0-M2.1 prints. */
class PrintingTest {
  private static INDArray range(long... shape) {
    return counting(shape).subi(1).castTo(DataType.FLOAT);
  }

  @Test
  void numbersSwitchToExponentsAtBothEnds() {
    assertThat(
            Nd4j.createFromArray(
                -0.0,
                1,
                1e-4,
                9.9e-5,
                9999.9,
                10000,
                -123456.789,
                1e300,
                Double.NaN,
                Double.NEGATIVE_INFINITY,
                0.03125))
        .hasToString(
            "[         0,    1.0000,    0.0001,    9.9e-5, 9999.9000,       1e4, -1.2346e5,    "
                + " 1e300,       NaN,        -∞,    0.0312]");
  }

  @Test
  void integersAndBooleansPrintExactly() {
    assertThat(Nd4j.createFromArray(-5L, 123456789012345L, Long.MIN_VALUE))
        .hasToString("[        -5,123456789012345,-9223372036854775808]");
    assertThat(Nd4j.createFromArray(1, 0).gt(0)).hasToString("[      true,     false]");
  }

  @Test
  void aLoneCellIsNotPadded() {
    assertThat(Nd4j.scalar(DataType.DOUBLE, 1.5)).hasToString("1.5000");
    assertThat(range(3, 1)).hasToString("[[0], \n [1.0000], \n [2.0000]]");
    assertThat(Nd4j.zeros(0, 3)).hasToString("[]");
  }

  @Test
  void eachFurtherAxisAddsABlankLine() {
    assertThat(range(2, 1, 2, 2).castTo(DataType.INT))
        .hasToString(
            "[[[[         0,         1], \n"
                + "   [         2,         3]]], \n\n\n"
                + " [[[         4,         5], \n"
                + "   [         6,         7]]]]");
  }

  @Test
  void largeArraysShowThreeAtEachEnd() {
    assertThat(range(1001))
        .hasToString("[         0,    1.0000,    2.0000,  ...  998.0000,  999.0000, 1000.0000]");
    assertThat(range(1001, 1))
        .hasToString(
            "[[0], \n"
                + " [1.0000], \n"
                + " [2.0000], \n"
                + "  ..., \n"
                + " [998.0000], \n"
                + " [999.0000], \n"
                + " [1000.0000]]");
    assertThat(range(1000).toString()).doesNotContain("...");
  }

  @Test
  void optionsSetPrecisionLengthAndSeparator() {
    assertThat(range(8).div(3).toString(5, false, 2))
        .isEqualTo("[       0,    0.33,    0.67,  ...    1.67,    2.00,    2.33]");
    assertThat(range(2, 2).toString(new NDArrayStrings(" | ", 3)))
        .isEqualTo("[[        0 |     1.000] \n [    2.000 |     3.000]]");
    assertThat(Nd4j.createFromArray(9999.9f, 0.12345f, 1e-30f).toStringFull())
        .isEqualTo("[ 9999.900390625,    0.123450004,1.000000003e-30]");
    assertThatThrownBy(() -> range(2).toString(5, false, -1)).hasMessageContaining("precision -1");
  }

  @Test
  void aViewPrintsAsItsCopyInAnyLocale() {
    INDArray view = range(3, 4, 5).permute(2, 0, 1).flip(0);
    String expected = view.dup('c').toString();
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.FRANCE);
    try {
      assertThat(view).hasToString(expected);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aClosedArraySaysSo() {
    INDArray array = range(2, 3);
    array.close();
    assertThat(array).hasToString("<closed FLOAT [2, 3]>");
  }
}
