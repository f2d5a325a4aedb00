package io.tadpole.shapes;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.newAxis;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.BooleanIndexing;
import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Pad;
import io.tadpole.ScatterUpdate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each call gives NumPy's recorded result, for every type and however its input lies in memory. */
class RecordedShapesTest {
  private record Case(
      boolean takesBool, boolean keepsType, boolean writes, UnaryOperator<INDArray> call) {}

  private final Map<String, Case> cases = new HashMap<>();

  private void moves(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(true, true, false, call));
  }

  private void computes(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(false, true, false, call));
  }

  private void derives(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(false, false, false, call));
  }

  private void writes(String name, Consumer<INDArray> call) {
    cases.put(
        name,
        new Case(
            true,
            true,
            true,
            x -> {
              call.accept(x);
              return x;
            }));
  }

  private void updates(String name, Consumer<INDArray> call) {
    cases.put(
        name,
        new Case(
            false,
            true,
            true,
            x -> {
              call.accept(x);
              return x;
            }));
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private static long[] longs(long... values) {
    return values;
  }

  RecordedShapesTest() {
    moves("concatFirst", x -> Nd4j.concat(0, x, x.narrow(0, 0, Math.min(1, x.size(0))), x));
    moves("concatLast", x -> Nd4j.concat(-1, x, x.flip(-1)));
    moves("concatScalars", x -> Nd4j.concat(0, x, x));
    moves("vstack", x -> Nd4j.vstack(x, x));
    moves("hstack", x -> Nd4j.hstack(List.of(x, x)));
    moves("stackLast", x -> Nd4j.stack(-1, x, x.flip()));
    moves("pile", x -> Nd4j.pile(x, x, x));
    moves("toFlattened", x -> Nd4j.toFlattened('f', x, x.transpose()));
    moves("appendBias", x -> Nd4j.appendBias(x));
    moves("createFromList", x -> Nd4j.create(List.of(x, x), 2, x.size(0), x.size(1)));
    moves("tile", x -> Nd4j.tile(x, 2, 1));
    moves("tileLast", x -> x.repmat(2));
    moves("tileNone", x -> Nd4j.tile(x, 0, 2));
    moves("repeatWhole", x -> Nd4j.repeat(x, 2));
    moves("repeat", x -> x.repeat(-1, 2));
    moves("repeatEach", x -> x.repeat(1, 2, 0, 1));
    moves("pad", x -> Nd4j.pad(x, new int[] {1, 0}, Pad.Mode.CONSTANT, 5));
    moves("padReflect", x -> Nd4j.pad(x, new int[][] {{2, 1}, {0, 3}}, Pad.Mode.REFLECT));
    moves("padSymmetric", x -> Nd4j.pad(x, new int[][] {{3, 1}, {2, 4}}, Pad.Mode.SYMMETRIC));
    moves("append", x -> Nd4j.append(x, 2, 9, -1));
    moves("prepend", x -> Nd4j.prepend(x, 1, 9, 0));
    moves("diag", x -> Nd4j.diag(x));
    moves("triu", x -> Nd4j.triu(x, 1));
    moves("triuBelow", x -> Nd4j.triu(x, -1));
    moves("meshgrid", x -> Nd4j.pile(Nd4j.meshgrid(x, Nd4j.tile(x, 2))));
    moves("expandDims", x -> Nd4j.expandDims(x, -1));
    moves("baseExpandDims", x -> Nd4j.base().expandDims(x, -1));
    moves("stripOnes", x -> Nd4j.stripOnes(x));
    moves("squeeze", x -> Nd4j.squeeze(x, -2));
    moves("rollAxis", x -> Nd4j.rollAxis(x, 0, 2));
    moves("rollAxisToFront", x -> Nd4j.rollAxis(x, -1));
    moves("dimShuffle", x -> x.dimShuffle(2, 'x', 0));
    moves("broadcastInto", x -> x.broadcast(Nd4j.zeros(x.dataType(), 2, x.size(0), x.size(1))));
    moves("split", x -> Nd4j.pile(Nd4j.split(x, 2, -1)));
    moves("splitSizes", x -> Nd4j.base().splitV(x, ints(1, -1, 1), 3, 2)[1]);
    moves("unstack", x -> Nd4j.pile(Nd4j.base().unstack(x, 1, 3)));
    moves("tear", x -> Nd4j.pile(Nd4j.tear(x, 0, 2)));
    moves("slice", x -> Nd4j.base().slice(x, new int[] {1, 1, 1}, 1, -1, 2));
    moves("stridedSlice", x -> Nd4j.base().stridedSlice(x, longs(-1, 1), longs(-9, 9), -2, 2));
    moves(
        "stridedSliceMasks",
        x ->
            Nd4j.base()
                .stridedSlice(
                    x, longs(-1, 0, 0, 1), longs(0, 0, 0, 1), longs(1, 1, 1, -1), 8, 8, 4, 2, 1));
    moves("getRows", x -> x.getRows(2, 0, -1));
    moves("getColumns", x -> x.getColumns(3, 0, 3));
    moves("pullRows", x -> Nd4j.pullRows(x, 0, new int[] {1, 0}, 'f'));
    moves("pullNoRows", x -> Nd4j.pullRows(x, 1));
    moves("gather", x -> Nd4j.gather(x, ints(2, 0, 1, 1).reshape(2, 2), 1));
    moves("gatherFirst", x -> Nd4j.gather(x, Nd4j.scalar(1), 0));
    moves("gatherNd", x -> Nd4j.base().gatherNd(x, ints(1, 2, 0, 1).reshape(2, 2)));
    moves("listed", x -> x.get(indices(1, 0, 1), interval(1, 3), indices(3, 0)));
    moves("listedAfterPoint", x -> x.get(point(1), newAxis(), indices(2, 0)));
    moves("coordinates", x -> x.get(ints(2, 0, 1, 1, 3, 3).reshape(2, 3)));
    moves("mask", x -> x.get(x.neq(0)));
    moves("maskRows", x -> x.get(Nd4j.createFromArray(true, false, true)));
    computes("getWhere", x -> x.getWhere(4, Conditions.greaterThan()));
    computes(
        "putWhere", x -> x.putWhere(x.flip(), x.like().assign(1), Conditions.lessThanOrEqual()));
    computes("putWhereWithMask", x -> x.putWhereWithMask(x.gt(4), 0));
    computes("where", x -> Nd4j.where(x.gt(4), x, x.flip())[0]);
    computes("accumulate", x -> Nd4j.accumulate(x, x.flip(), x));
    computes("scatterAdd", x -> Nd4j.base().scatterAdd(x, ints(2, 0, 2), x));
    computes("scatterMul", x -> Nd4j.base().scatterMul(x, ints(2, 0, 2), ints(1, 2, 3, 0)));
    computes("scatterMax", x -> Nd4j.base().scatterMax(x, ints(2, 0, 2), x));
    computes("scatterMin", x -> Nd4j.base().scatterMin(x, ints(2, 0, 2), x));
    computes("scatterSub", x -> Nd4j.base().scatterSub(x, ints(1), x.getRow(1).gt(0)));
    computes("scatterDiv", x -> Nd4j.base().scatterDiv(x.mul(4), ints(1, 1), ints(2)));
    computes("segmentSum", x -> Nd4j.base().segmentSum(x, ints(0, 0, 2)));
    computes("segmentProd", x -> Nd4j.base().segmentProd(x, ints(0, 0, 2)));
    computes("segmentMax", x -> Nd4j.base().segmentMax(x, ints(0, 0, 2)));
    computes("segmentMin", x -> Nd4j.base().segmentMin(x, ints(0, 0, 2)));
    computes("unsortedSegmentSum", x -> Nd4j.base().unsortedSegmentSum(x, ints(2, 0, 2), 4));
    derives("segmentMean", x -> Nd4j.base().segmentMean(x, ints(0, 0, 1)));
    derives("segmentSqrtN", x -> Nd4j.base().unsortedSegmentSqrtN(x, ints(1, 1, 1, 1), 2));
    derives("oneHot", x -> Nd4j.base().oneHot(x, 8));
    derives("oneHotFirst", x -> Nd4j.base().oneHot(x, 4, 0, 5, 1));
    derives("sequenceMask", x -> Nd4j.base().sequenceMask(x, 6, DataType.INT));
    computes("sortRows", x -> Nd4j.sortRows(x, -1, true));
    computes("sortColumns", x -> Nd4j.sortColumns(x, 0, false));
    derives("nonzero", x -> Nd4j.base().where(x));
    derives("whereIndices", x -> Nd4j.pile(Nd4j.where(x, null, null)));
    derives("cond", x -> x.cond(Conditions.absGreaterThanOrEqual(7)));
    derives("count", x -> Nd4j.base().matchConditionCount(x, Conditions.notEquals(3), 0));
    derives("firstIndex", x -> BooleanIndexing.firstIndex(x, Conditions.greaterThan(7), 1));
    derives("lastIndex", x -> BooleanIndexing.lastIndex(x, Conditions.lessThan(3)));
    writes("reverse", x -> Nd4j.reverse(x));
    writes("rot90", x -> Nd4j.rot90(x));
    writes("putRow", x -> x.putRow(1, x.getRow(2).flip()));
    writes("putColumn", x -> x.putColumn(2, x.getRow(0, true)));
    writes("putSlice", x -> x.putSlice(0, x.slice(1)));
    writes("putiRowVector", x -> x.putiRowVector(x.getColumn(1)));
    writes("putiColumnVector", x -> x.putiColumnVector(x.getRow(1)));
    writes(
        "putInterval", x -> x.put(new INDArrayIndex[] {all(), interval(1, 3)}, x.narrow(1, 0, 2)));
    writes(
        "putListed",
        x -> x.put(new INDArrayIndex[] {indices(1, 0), all(), indices(3, 0)}, x.narrow(2, 0, 2)));
    writes("putListedNumber", x -> x.put(new INDArrayIndex[] {all(), indices(2, 0)}, 1));
    writes("putMasked", x -> x.put(x.eq(0), Nd4j.scalar(1)));
    writes("scatter", x -> Nd4j.scatter(x, ints(3, 1), x.narrow(2, 0, 2), -1));
    writes("copyFrom", x -> x.copyFrom(x.flip().toShortArray()));
    updates(
        "scatterUpdate",
        x -> Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.ADD, x, ints(3, 3), x.narrow(1, 0, 2), 0));
    updates("replaceWhere", x -> x.replaceWhere(x.flip(), Conditions.greaterThan(4)));
    updates("assignIf", x -> x.assignIf(x.flip(), Conditions.greaterThan(4)));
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
    Case tested = Objects.requireNonNull(cases.get(line[0]));
    INDArray input = Nd4j.zeros(DataType.LONG, sizes(line[1]));
    for (long i = 0; i < input.length(); i++) {
      input.putScalar(i, (7 * i + 3) % 11);
    }
    INDArray expected = Nd4j.create(numbers(line[3]), sizes(line[2]));
    for (DataType type : DataType.values()) {
      if (type == DataType.BOOL && !tested.takesBool) {
        continue;
      }
      for (Placement placement : Placement.values()) {
        INDArray x = placement.of(input.castTo(type));
        INDArray result = tested.call.apply(x);
        String where = line[0] + " of " + placement + " " + type;
        assertSame(where, result, tested.keepsType ? expected.castTo(type) : expected);
        if (tested.keepsType && result.dataType() != type) {
          throw new AssertionError(where + " is " + result.dataType());
        }
        if (!tested.writes) {
          assertSame(where + ", the input", x, input.castTo(type));
        }
        if (Nd4j.create(x.assign(0).data()).any()) {
          throw new AssertionError(where + " wrote between the elements");
        }
      }
      if (!tested.writes && input.rank() > 0 && !input.isEmpty()) {
        long[] strides = input.stride();
        strides[input.rank() - 1] = 0;
        INDArray repeating = Nd4j.create(input.castTo(type).data(), input.shape(), strides, 0);
        assertSame(
            line[0] + " of a broadcast " + type,
            tested.call.apply(repeating),
            tested.call.apply(repeating.dup()));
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

  private static double[] numbers(String text) {
    return Arrays.stream(text.split(" "))
        .filter(word -> !word.isEmpty())
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static long[] sizes(String text) {
    return Arrays.stream(numbers(text)).mapToLong(size -> (long) size).toArray();
  }
}
