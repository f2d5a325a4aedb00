package io.tadpole.maths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** One result of tests/reference/record_ops.py. Each call of an accessor makes a new array. */
record Recorded(
    String family,
    String row,
    String axesText,
    double tolerance,
    List<String> inputs,
    String result) {
  private static final List<Recorded> ALL = read();

  /** Returns the cases of a row whose operands are all of {@code type}, refusals left out. */
  static List<Recorded> of(String family, String row, DataType type) {
    return ALL.stream()
        .filter(c -> c.family.equals(family) && c.row.equalsIgnoreCase(row))
        .filter(
            c ->
                !c.result.equals("refused")
                    && c.inputs.stream().allMatch(input -> input.startsWith(type + ":")))
        .toList();
  }

  static Stream<Recorded> formulas() {
    return ALL.stream().filter(c -> c.family.equals("formula"));
  }

  INDArray operand(int index) {
    return array(inputs.get(index));
  }

  INDArray expected() {
    return array(result);
  }

  int[] axes() {
    return items(axesText.substring(1, axesText.length() - 1), ",")
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  void assertAgrees(INDArray actual, INDArray expected) {
    assertThat(actual.dataType()).as(row).isEqualTo(expected.dataType());
    assertThat(actual.shape()).as(row).isEqualTo(expected.shape());
    double[] values = actual.toDoubleArray();
    double[] wanted = expected.toDoubleArray();
    for (int i = 0; i < values.length; i++) {
      double allowed = tolerance * Math.ulp(1.0) * Math.abs(wanted[i]);
      boolean near = Double.isFinite(wanted[i]) && Math.abs(values[i] - wanted[i]) <= allowed;
      if (!near) {
        assertThat(Double.toString(values[i]))
            .as("%s, element %d", row, i)
            .isEqualTo(Double.toString(wanted[i]));
      }
    }
  }

  private static INDArray array(String text) {
    String[] parts = text.split(":", -1);
    double[] values = items(parts[2], ",").mapToDouble(Double::parseDouble).toArray();
    return Nd4j.create(values, items(parts[1], "x").mapToLong(Long::parseLong).toArray())
        .castTo(DataType.valueOf(parts[0]));
  }

  private static Stream<String> items(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).filter(item -> !item.isEmpty());
  }

  private static List<Recorded> read() {
    Path file = Path.of(System.getProperty("tadpole.root"), "tests", "reference", "ops.txt.gz");
    List<String> inputs = new ArrayList<>();
    List<Recorded> cases = new ArrayList<>();
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        String[] words = line.split(" ", -1);
        if (words[0].equals("input")) {
          inputs.add(words[2]);
        } else {
          List<String> operands =
              items(words[4], ",").map(name -> inputs.get(Integer.parseInt(name))).toList();
          cases.add(
              new Recorded(
                  words[0], words[1], words[2], Double.parseDouble(words[3]), operands, words[5]));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cases;
  }
}
