package io.tadpole.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.RecordedText;
import io.tadpole.internal.call.Comparison;
import io.tadpole.internal.call.Padding;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SegmentOp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each call gives NumPy's recorded result, for every type and however its input lies in memory. */
class RecordedShapesTest {
  private final Map<String, Cases.Case> cases = new HashMap<>();

  RecordedShapesTest() {
    cases.putAll(new MovingCases().cases);
    cases.putAll(new ComputingCases().cases);
  }

  @Test
  void everyRowOfTheTablesHasACase() {
    Map<String, Enum<?>[]> tables =
        Map.of(
            "cond",
            Comparison.values(),
            "pad",
            Padding.values(),
            "scatter",
            ScatterOp.values(),
            "segment",
            SegmentOp.values());
    List<String> names =
        cases.keySet().stream().map(name -> name.toUpperCase(Locale.ROOT)).toList();
    tables.forEach(
        (family, rows) -> {
          for (Enum<?> row : rows) {
            assertThat(names)
                .contains(family.toUpperCase(Locale.ROOT) + row.name().replace("_", ""));
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> matchesNumPy() throws IOException {
    List<String[]> lines =
        Files.readAllLines(
                Path.of(System.getProperty("tadpole.root"), "tests/reference/shapes.txt"))
            .stream()
            .map(line -> line.split(";", -1))
            .toList();
    assertThat(lines.stream().map(line -> line[0]).distinct())
        .containsExactlyInAnyOrderElementsOf(cases.keySet());
    return lines.stream()
        .map(line -> DynamicTest.dynamicTest(line[0] + " of [" + line[1] + "]", () -> check(line)));
  }

  private void check(String[] line) {
    Cases.Case tested = Objects.requireNonNull(cases.get(line[0]));
    INDArray input = Nd4j.zeros(DataType.LONG, RecordedText.sizes(line[1]));
    for (long i = 0; i < input.length(); i++) {
      input.putScalar(i, (7 * i + 3) % 11);
    }
    INDArray expected = RecordedText.array(line[2], line[3]);
    for (DataType type : DataType.values()) {
      if (type == DataType.BOOL && !tested.takesBool()) {
        continue;
      }
      for (Placement placement : Placement.values()) {
        INDArray x = placement.of(input.castTo(type));
        INDArray result = tested.call().apply(x);
        String where = line[0] + " of " + placement + " " + type;
        assertSame(where, result, tested.keepsType() ? expected.castTo(type) : expected);
        if (tested.keepsType() && result.dataType() != type) {
          throw new AssertionError(where + " is " + result.dataType());
        }
        if (!tested.writes()) {
          assertSame(where + ", the input", x, input.castTo(type));
        }
        if (Nd4j.create(x.assign(0).data()).any()) {
          throw new AssertionError(where + " wrote between the elements");
        }
      }
      if (!tested.writes() && input.rank() > 0 && !input.isEmpty()) {
        long[] strides = input.stride();
        strides[input.rank() - 1] = 0;
        INDArray repeating = Nd4j.create(input.castTo(type).data(), input.shape(), strides, 0);
        assertSame(
            line[0] + " of a broadcast " + type,
            tested.call().apply(repeating),
            tested.call().apply(repeating.dup()));
      }
    }
  }

  private static void assertSame(String where, INDArray actual, INDArray expected) {
    if (!actual.equalShapes(expected)
        || !Arrays.equals(actual.toDoubleArray(), expected.toDoubleArray())) {
      throw new AssertionError(
          where
              + ": "
              + Arrays.toString(actual.shape())
              + actual
              + " is not "
              + Arrays.toString(expected.shape())
              + expected);
    }
  }
}
