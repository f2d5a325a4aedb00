package io.tadpole.maths;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.ActivationTransforms;
import io.tadpole.Aggregation;
import io.tadpole.Arithmetic;
import io.tadpole.Broadcast;
import io.tadpole.Comparisons;
import io.tadpole.DataType;
import io.tadpole.DistanceTransforms;
import io.tadpole.ElementaryTransforms;
import io.tadpole.INDArray;
import io.tadpole.MathFunctions;
import io.tadpole.MathReductions;
import io.tadpole.MathStatistics;
import io.tadpole.NDNN;
import io.tadpole.NNActivations;
import io.tadpole.Nd4j;
import io.tadpole.OldSpellings;
import io.tadpole.PairwiseTransforms;
import io.tadpole.Reductions;
import io.tadpole.RowsAndColumns;
import io.tadpole.TrigonometricTransforms;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Calls every overload of every element-wise function and reduction, and expects NumPy's values for
 * the table row of its name. So a new method is tested with no change here, and fails if no case is
 * recorded for it.
 */
class WiringTest {
  /** The rows of methods that are named otherwise. A suffix gives the number of operands. */
  private static final Map<String, String> ROWS =
      Map.ofEntries(
          entry("ceiling", "Ceil"),
          entry("log/2", "LogBase"),
          entry("relu/2", "Max"),
          entry("elu/2", "ScaledElu"),
          entry("truncMod", "Fmod"),
          entry("greaterThanOrEqual", "Gte"),
          entry("lessThanOrEqual", "Lte"),
          entry("reduceMax", "Max"),
          entry("reduceMin", "Min"),
          entry("reduceAMax", "Amax"),
          entry("reduceAmin", "Amin"),
          entry("reduceAmean", "Amean"),
          entry("iamax", "ArgAmax"),
          entry("iamin", "ArgAmin"),
          entry("cosineSim", "CosineSimilarity"),
          entry("euclideanDistance", "Euclidean"),
          entry("manhattanDistance", "Manhattan"),
          entry("hammingDistance", "Hamming"),
          entry("jaccardDistance", "Jaccard"),
          entry("distance1", "Manhattan"),
          entry("distance2", "Euclidean"),
          entry("squaredDistance", "SquaredEuclidean"));

  /** Methods that are not one row. {@link FormulasTest} and {@link SemanticsTest} have them. */
  private static final Set<String> OTHERS =
      Set.of(
          ("all any none equalsWithEps equalsExact map mapi identity leakyRelu/1 step/1 relu6/2"
                  + " sigmoidDerivative/2 copy math nn clipByValue logSumExp moments unitVec"
                  + " normalizeZeroMeanAndUnitVariance allCosineSimilarities allCosineDistances"
                  + " allEuclideanDistances allManhattanDistances softmax logSoftmax layerNorm"
                  + " batchNorm biasAdd linear reluLayer dropout dropoutInverted condi linearView"
                  + " lengthLong tensorssAlongDimension convertToFloats convertToDoubles subArray"
                  + " setStride setShape")
              .split(" "));

  /** Neither element-wise nor reductions. The layers' tests and the parity module have them. */
  private static final Set<String> WHOLE_ARRAY_OPS =
      Set.of(
          ("clipByAvgNorm embeddingLookup eye isNonDecreasing isStrictlyIncreasing listDiff"
                  + " mergeAdd mergeAvg mergeMax mergeMaxIndex meshgrid normalizeMoments setDiag"
                  + " prepareLinear quantizeLinear batchNormTraining cReLU dotProductAttention"
                  + " embedding exactGelu multiHeadDotProductAttention pad prelu rmsNorm rope"
                  + " scaledDotProductAttention softmaxDerivative topK")
              .split(" "));

  /** The parity module has these too, whose second array holds axes. */
  private static final Set<String> AXES_IN_AN_ARRAY =
      Set.of(
          ("mean norm1 norm2 normMax prod reduceAMax reduceAmean reduceAmin reduceMax reduceMin"
                  + " shannonEntropy squaredNorm sum")
              .split(" "));

  @TestFactory
  Stream<DynamicTest> elementWiseMethods() {
    return methods(
            Arithmetic.class,
            RowsAndColumns.class,
            Comparisons.class,
            OldSpellings.class,
            ElementaryTransforms.class,
            TrigonometricTransforms.class,
            ActivationTransforms.class,
            PairwiseTransforms.class,
            MathFunctions.class,
            NNActivations.class,
            NDNN.class,
            Broadcast.class)
        .filter(call -> !WHOLE_ARRAY_OPS.contains(call.name))
        .filter(call -> !AXES_IN_AN_ARRAY.contains(call.name))
        .map(call -> dynamicTest(call.method.toString(), call::checkElementWise));
  }

  @TestFactory
  Stream<DynamicTest> reductionsAndDistances() {
    return methods(
            Reductions.class,
            Aggregation.class,
            MathReductions.class,
            MathStatistics.class,
            DistanceTransforms.class)
        .map(call -> dynamicTest(call.method.toString(), call::checkReduction));
  }

  private static Stream<Overload> methods(Class<?>... owners) {
    return Arrays.stream(owners)
        .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()))
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .map(Overload::new)
        .filter(
            call ->
                !OTHERS.contains(call.name) && !OTHERS.contains(call.name + "/" + call.operands));
  }

  /** A method, with the receiver of an array's method counted as its first parameter. */
  private static final class Overload {
    final Method method;
    final Class<?> owner;
    final String name;
    final List<Class<?>> parameters = new ArrayList<>();
    final long operands;

    Overload(Method method) {
      this.method = method;
      owner = method.getDeclaringClass();
      name = method.getName();
      if (owner.isInterface()) {
        parameters.add(INDArray.class);
      }
      parameters.addAll(List.of(method.getParameterTypes()));
      operands =
          parameters.stream()
              .filter(Set.of(INDArray.class, Number.class, double.class)::contains)
              .limit(2)
              .count();
    }

    String row(String stem) {
      if (name.equals("fmod") && parameters.get(1) == INDArray.class) {
        return "FloorMod";
      }
      return ROWS.getOrDefault(stem + "/" + operands, ROWS.getOrDefault(stem, stem));
    }

    Object invoke(List<Object> arguments) throws ReflectiveOperationException {
      Object receiver =
          owner.isInterface() ? arguments.get(0) : owner.isInstance(Nd4j.nn) ? Nd4j.nn : Nd4j.math;
      return Objects.requireNonNull(
          method.invoke(receiver, arguments.stream().skip(owner.isInterface() ? 1 : 0).toArray()));
    }

    void checkElementWise() throws ReflectiveOperationException {
      String stem = name.replaceFirst("(Row|Column)Vector", "");
      boolean inPlace = owner.isInterface() && stem.endsWith("i");
      String row = row(inPlace ? stem.substring(0, stem.length() - 1) : stem);
      List<Recorded> cases =
          Recorded.of(
              operands == 1 ? "unary" : "binary",
              row,
              name.startsWith("bit") ? DataType.INT : DataType.DOUBLE);
      assertThat(cases).as("the recorded cases of " + row).hasSize(1);
      Recorded recorded = cases.get(0);
      INDArray expected =
          inPlace ? recorded.expected().castTo(DataType.DOUBLE) : recorded.expected();
      if (operands == 1) {
        checkCall(recorded, recorded.operand(0), List.of(), expected, inPlace);
        return;
      }
      // The case is a grid: x varies down the rows, and y across the columns.
      INDArray x = recorded.operand(0).broadcast(expected.shape());
      INDArray y = recorded.operand(1).broadcast(expected.shape());
      if (owner == TrigonometricTransforms.class && name.equals("atan2")) {
        checkGrid(recorded, y.transpose(), x.transpose(), expected.transpose(), inPlace);
      } else {
        checkGrid(recorded, x, y, expected, inPlace);
      }
    }

    void checkGrid(Recorded recorded, INDArray x, INDArray y, INDArray expected, boolean inPlace)
        throws ReflectiveOperationException {
      if (parameters.get(1) != INDArray.class) {
        for (int j = 0; j < expected.columns(); j++) {
          checkCall(
              recorded, x.getColumn(j), List.of(y.getDouble(0, j)), expected.getColumn(j), inPlace);
        }
      } else if (name.endsWith("ColumnVector") || owner == Broadcast.class) {
        checkCall(recorded, x.transpose(), List.of(y.getRow(0)), expected.transpose(), inPlace);
      } else {
        checkCall(
            recorded, x, List.of(name.endsWith("RowVector") ? y.getRow(0) : y), expected, inPlace);
      }
    }

    /** Checks the values, which array holds them, and that {@code x} is otherwise left alone. */
    void checkCall(
        Recorded recorded, INDArray x, List<Object> second, INDArray expected, boolean inPlace)
        throws ReflectiveOperationException {
      for (boolean dup :
          parameters.contains(boolean.class) ? List.of(true, false) : List.of(true)) {
        INDArray first = x.dup();
        INDArray result = Nd4j.zeros(expected.dataType(), expected.shape());
        List<Object> arguments = new ArrayList<>();
        arguments.add(first);
        arguments.addAll(second);
        List<Class<?>> rest = parameters.subList(arguments.size(), parameters.size());
        rest.forEach(
            type ->
                arguments.add(
                    type == INDArray.class ? result : type == boolean.class ? dup : new int[] {0}));
        INDArray actual = (INDArray) invoke(arguments);
        recorded.assertAgrees(actual, expected);
        if (rest.contains(INDArray.class)) {
          assertThat(actual).isSameAs(result);
        } else if (inPlace || (!dup && expected.dataType() != DataType.BOOL)) {
          assertThat(actual).isSameAs(first);
          continue;
        }
        recorded.assertAgrees(first, x);
      }
    }

    void checkReduction() throws ReflectiveOperationException {
      // The first flag of var and std is biasCorrected, and is passed as false.
      boolean population = name.matches("(var|std)(Number)?") && parameters.contains(boolean.class);
      String row = (population ? "Population" : "") + row(name.replace("Number", ""));
      boolean intoResult = operands == 2 && name.matches("sum|mean");
      List<Recorded> cases =
          Recorded.of(operands == 1 || intoResult ? "reduce" : "distance", row, DataType.DOUBLE)
              .stream()
              .filter(this::takes)
              .toList();
      assertThat(cases).as("the recorded cases of " + row).isNotEmpty();
      int keepDimsAt = population ? 2 : (int) operands;
      boolean keepDims =
          keepDimsAt < parameters.size() && parameters.get(keepDimsAt) == boolean.class;
      for (Recorded recorded : cases) {
        INDArray x = recorded.operand(0);
        INDArray expected =
            keepDims
                ? recorded.expected().reshape(keptShape(x, recorded.axes()))
                : recorded.expected();
        List<Object> arguments = new ArrayList<>(Collections.nCopies(parameters.size(), false));
        arguments.set(0, x);
        if (operands == 2) {
          arguments.set(
              1, intoResult ? Nd4j.zeros(DataType.DOUBLE, expected.shape()) : recorded.operand(1));
        }
        if (keepDims) {
          arguments.set(keepDimsAt, true);
        }
        if (parameters.contains(int[].class) || parameters.contains(int.class)) {
          arguments.set(
              arguments.size() - 1,
              parameters.contains(int.class) ? recorded.axes()[0] : recorded.axes());
        }
        Object actual = invoke(arguments);
        recorded.assertAgrees(
            actual instanceof Number number
                ? Nd4j.scalar(DataType.DOUBLE, number)
                : (INDArray) actual,
            expected);
        if (intoResult) {
          assertThat(actual).isSameAs(arguments.get(1));
        }
      }
    }

    boolean takes(Recorded recorded) {
      return parameters.contains(int[].class)
          || (recorded.axes().length == (parameters.contains(int.class) ? 1 : 0)
              && recorded.operand(recorded.inputs().size() - 1).length()
                  == recorded.operand(0).length());
    }
  }

  private static long[] keptShape(INDArray x, int[] axes) {
    long[] shape = x.shape();
    if (axes.length == 0) {
      Arrays.fill(shape, 1);
    }
    for (int axis : axes) {
      shape[Math.floorMod(axis, shape.length)] = 1;
    }
    return shape;
  }
}
