package io.tadpole.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class DigitsTest {
  @Test
  void theDemoReachesItsAccuracy() throws IOException {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Digits.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    String output = printed.toString(UTF_8).strip();
    assertThat(output).contains("1438 to train on, 359 to test");
    assertThat(Double.parseDouble(output.replaceFirst("(?s).*test accuracy: ", "")))
        .isGreaterThanOrEqualTo(0.95);
  }
}
