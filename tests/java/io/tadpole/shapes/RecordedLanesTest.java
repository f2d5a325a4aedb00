package io.tadpole.shapes;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.RecordedText;
import io.tadpole.Transforms;
import io.tadpole.internal.call.ScanOp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Sorting, scans, percentiles and normalisation against tests/reference/record_lanes.py, for every
 * type and placement.
 */
class RecordedLanesTest {
  private record Case(UnaryOperator<DataType> typing, BiFunction<INDArray, int[], INDArray> call) {}

  private static final Map<String, Case> CASES =
      Map.ofEntries(
          entry(
              "softmax",
              real(
                  (x, axes) ->
                      axes.length == 1
                          ? Transforms.softmax(x, axes[0])
                          : Transforms.softmaxAll(x))),
          entry(
              "logSoftmax",
              real(
                  (x, axes) ->
                      axes.length == 1
                          ? Transforms.logSoftmax(x, axes[0])
                          : Transforms.logSoftmax(x))),
          entry("layerNorm", real((x, axes) -> Transforms.layerNorm(x, axes))),
          entry("cumsum", same((x, axes) -> x.cumsum(false, false, axes))),
          entry("cumprod", same((x, axes) -> x.cumprod(false, false, axes))),
          entry("cumsumExclusiveReverse", same((x, axes) -> x.cumsum(true, true, axes))),
          entry(
              "isMax",
              new Case(
                  type -> DataType.BOOL, (x, axes) -> Transforms.isMax(x, DataType.BOOL, axes))),
          entry("median", real((x, axes) -> x.median(axes))),
          entry("percentile30", real((x, axes) -> x.percentile(30, axes))),
          entry("percentile99", real((x, axes) -> x.percentile(99, axes))),
          entry("sort", same((x, axes) -> Nd4j.sorted(x, axes[0], true))),
          entry(
              "sortDescending",
              same((x, axes) -> Nd4j.sortWithIndices(x.dup(), axes[0], false)[1])),
          entry("argsort", positions((x, axes) -> Nd4j.argsort(x, axes[0], true))),
          entry("argsortDescending", positions((x, axes) -> Nd4j.argsort(x, axes[0], false))),
          entry("top3Values", same((x, axes) -> top3(x, axes[0])[0])),
          entry("top3Indices", positions((x, axes) -> top3(x, axes[0])[1])));

  private static Case same(BiFunction<INDArray, int[], INDArray> call) {
    return new Case(type -> type, call);
  }

  private static Case real(BiFunction<INDArray, int[], INDArray> call) {
    return new Case(type -> type.isFPType() ? type : DataType.FLOAT, call);
  }

  private static Case positions(BiFunction<INDArray, int[], INDArray> call) {
    return new Case(type -> DataType.LONG, call);
  }

  private static INDArray[] top3(INDArray x, int axis) {
    return Nd4j.topK(x, Math.min(3, x.size(axis)), axis, true);
  }

  @Test
  void everyScanHasACase() {
    Map<ScanOp, String> names = Map.of(ScanOp.SUM, "cumsum", ScanOp.PRODUCT, "cumprod");
    assertThat(names).containsOnlyKeys(ScanOp.values());
    assertThat(CASES.keySet()).containsAll(names.values());
  }

  @TestFactory
  Stream<DynamicTest> matchesNumPy() throws IOException {
    Map<String, INDArray> inputs = new HashMap<>();
    List<String[]> lines =
        Files.readAllLines(Path.of(System.getProperty("tadpole.root"), "tests/reference/lanes.txt"))
            .stream()
            .map(line -> line.split(";", -1))
            .toList();
    lines.stream()
        .filter(line -> line[0].equals("input"))
        .forEach(line -> inputs.put(line[1], RecordedText.array(line[2], line[3])));
    List<String[]> recorded = lines.stream().filter(line -> !line[0].equals("input")).toList();
    assertThat(recorded.stream().map(line -> line[0]).distinct())
        .containsExactlyInAnyOrderElementsOf(CASES.keySet());
    return recorded.stream()
        .map(
            line ->
                dynamicTest(
                    line[0] + " of " + line[1] + " along [" + line[2] + "]",
                    () -> check(line, Objects.requireNonNull(inputs.get(line[1])))));
  }

  private static void check(String[] line, INDArray input) {
    Case tested = Objects.requireNonNull(CASES.get(line[0]));
    int[] axes = RecordedText.axes(line[2]);
    INDArray expected = RecordedText.array(line[3], line[4]);
    for (DataType type : DataType.values()) {
      INDArray typed = input.castTo(type);
      if (type == DataType.BOOL || !Arrays.equals(typed.toDoubleArray(), input.toDoubleArray())) {
        continue;
      }
      for (Placement placement : Placement.values()) {
        String where = placement + " " + type;
        INDArray x = placement.of(typed);
        INDArray result = tested.call.apply(x, axes);
        assertThat(result.dataType()).as(where).isEqualTo(tested.typing.apply(type));
        assertNear(where, result, expected);
        assertNear(where + ", the input", x, input);
      }
      if (input.rank() > 0 && !input.isEmpty()) {
        long[] strides = typed.stride();
        strides[0] = 0;
        INDArray repeating = Nd4j.create(typed.data(), input.shape(), strides, 0);
        assertNear(
            "a broadcast " + type,
            tested.call.apply(repeating, axes),
            tested.call.apply(repeating.dup(), axes));
      }
    }
  }

  private static void assertNear(String where, INDArray actual, INDArray expected) {
    assertThat(actual.shape()).as(where).containsExactly(expected.shape());
    DataType type = actual.dataType();
    double share =
        switch (type) {
          case DOUBLE -> 1e-12;
          case FLOAT -> 2e-6;
          case HALF -> 1e-3;
          case BFLOAT16 -> 8e-3;
          default -> 0;
        };
    // Integers wrap, and narrow floats overflow.
    double[] wanted =
        (type.isFPType() ? expected : expected.castTo(DataType.LONG)).castTo(type).toDoubleArray();
    double[] given = actual.toDoubleArray();
    for (int i = 0; i < wanted.length; i++) {
      double allowed = Double.isFinite(wanted[i]) ? share * Math.max(1, Math.abs(wanted[i])) : 0;
      assertThat(given[i]).as("%s, element %d", where, i).isCloseTo(wanted[i], within(allowed));
    }
  }
}
