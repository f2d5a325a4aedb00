package io.tadpole.autodiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.LongShapeDescriptor;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.nn.PadMode;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A graph's ops give what the eager methods of the same names give, which other tests hold to NumPy
 * and ND4J.
 */
class GraphOpsTest {
  private final SameDiff sd = SameDiff.create();
  private final CaseGraph draws = new CaseGraph();
  private final Map<Object, Object> twins =
      Map.of(
          Nd4j.base(),
          sd,
          Nd4j.math(),
          sd.math,
          Nd4j.nn(),
          sd.nn,
          Nd4j.linalg(),
          sd.linalg,
          Nd4j.bitwise(),
          sd.bitwise);

  private static Class<?> inGraphs(Class<?> type) {
    return type == INDArray.class
        ? SDVariable.class
        : type == INDArray[].class ? SDVariable[].class : type;
  }

  private Method twinOf(Object namespace, Method eager) {
    Class<?>[] types =
        Stream.of(eager.getParameterTypes()).map(GraphOpsTest::inGraphs).toArray(Class<?>[]::new);
    return Stream.of(twins.get(namespace).getClass().getMethods())
        .filter(
            it ->
                it.getName().equals(eager.getName())
                    && Arrays.equals(it.getParameterTypes(), types))
        .findAny()
        .orElse(null);
  }

  private static List<?> listed(Object result) {
    return result instanceof Object[] several ? List.of(several) : List.of(result);
  }

  private void check(Object namespace, Method eager, Object... arguments) throws Exception {
    Object[] variables =
        Stream.of(arguments)
            .map(it -> it instanceof INDArray array ? sd.constant(array) : it)
            .toArray();
    List<?> expected = listed(eager.invoke(namespace, arguments));
    List<?> results = listed(twinOf(namespace, eager).invoke(twins.get(namespace), variables));
    assertThat(results).hasSameSizeAs(expected);
    for (int at = 0; at < results.size(); at++) {
      INDArray value = ((SDVariable) results.get(at)).eval();
      INDArray wanted = (INDArray) expected.get(at);
      assertThat(value.dataType()).as("%s", eager).isEqualTo(wanted.dataType());
      assertThat(value.shape()).as("%s", eager).isEqualTo(wanted.shape());
      assertThat(value.toDoubleArray())
          .as("%s", eager)
          .usingComparatorWithPrecision(1e-12)
          .containsExactly(wanted.toDoubleArray());
    }
  }

  private void check(Object namespace, String name, Object... arguments) throws Exception {
    Class<?>[] types =
        Stream.of(arguments)
            .map(
                it ->
                    it instanceof INDArray
                        ? INDArray.class
                        : it instanceof Enum<?> row ? row.getDeclaringClass() : it.getClass())
            .toArray(Class<?>[]::new);
    Class<?>[] plain = MethodType.methodType(void.class, types).unwrap().parameterArray();
    check(namespace, namespace.getClass().getMethod(name, plain), arguments);
  }

  private INDArray any(long... shape) {
    return draws.draw(0.1, 0.9, shape);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  @Test
  void graphsHaveEveryEagerOp() {
    Set<String> missing = new TreeSet<>();
    Map<Object, Object> all = new HashMap<>(twins);
    all.putAll(
        Map.of(
            Nd4j.cnn(),
            sd.cnn,
            Nd4j.rnn(),
            sd.rnn,
            Nd4j.loss(),
            sd.loss,
            Nd4j.image(),
            sd.image,
            Nd4j.random(),
            sd.random));
    all.forEach(
        (eager, graph) -> {
          Function<Object, List<String>> names =
              it -> Stream.of(it.getClass().getMethods()).map(Method::getName).toList();
          names.apply(eager).stream()
              .filter(name -> !names.apply(graph).contains(name))
              .forEach(missing::add);
        });
    assertThat(missing).containsExactly("prepareConv2d", "prepareLinear", "quantizeLinear");
  }

  /**
   * Each overload that takes only square matrices, fractions, flags and axes is called with those.
   */
  @Test
  void overloadsOfPlainArgumentsAgree() throws Exception {
    INDArray root = any(3, 3);
    INDArray positiveDefinite =
        root.mmul(root.transpose()).add(Nd4j.eye(3).castTo(DataType.DOUBLE)).div(9);
    Map<Class<?>, Object> values =
        Map.of(double.class, 0.25, boolean.class, true, int[].class, new int[] {1});
    int checked = 0;
    for (Object namespace : twins.keySet()) {
      for (Method eager : namespace.getClass().getMethods()) {
        List<Object> arguments = new ArrayList<>();
        for (Class<?> type : eager.getParameterTypes()) {
          arguments.add(
              type != INDArray.class
                  ? values.get(type)
                  : arguments.isEmpty() ? positiveDefinite : root);
        }
        if (!arguments.isEmpty()
            && !arguments.contains(null)
            && !eager.getName().startsWith("dropout")
            && twinOf(namespace, eager) != null
            && accepts(namespace, eager, arguments.toArray())) {
          check(namespace, eager, arguments.toArray());
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(180);
  }

  private static boolean accepts(Object namespace, Method eager, Object[] arguments) {
    try {
      return eager.invoke(namespace, arguments) != null;
    } catch (ReflectiveOperationException refused) {
      return false;
    }
  }

  @Test
  void overloadsOfIndicesAgree() throws Exception {
    Object base = Nd4j.base();
    check(base, "gather", any(3, 4), ints(3, 0, 0, 1).reshape(2, 2), 1);
    check(base, "gather", any(3, 4), Nd4j.scalar(1), 0);
    check(base, "gather", any(3, 4), new int[] {2, 0}, 0);
    check(base, "gatherNd", any(3, 4), ints(2, 3, 0, 1).reshape(2, 2));
    check(base, "slice", any(3, 4), new int[] {1, 1}, new int[] {-1, 2});
    check(
        base,
        "stridedSlice",
        any(3, 4),
        new long[] {2, 1},
        new long[] {0, 4},
        new long[] {-1, 2},
        0,
        1,
        0,
        0,
        2);
    check(base, "split", any(3, 4), 2, 1);
    check(base, "splitV", any(3, 4), ints(1, 3), 2, 1);
    check(base, "unstack", any(3, 4), 0, 3);
    check(base, "repeat", any(3, 2), ints(1, 3), 1);
    check(base, "where", any(3, 2), any(2), any(3, 2).gt(0.5));
    for (String op : List.of("Add", "Sub", "Mul", "Div", "Max", "Min", "Update")) {
      check(base, "scatter" + op, any(3, 2), ints(2, 0, 2), any(3, 2));
    }
    for (String op : List.of("Sum", "Prod", "Max", "Min", "Mean")) {
      check(base, "segment" + op, any(3, 2), ints(0, 2, 2));
      check(base, "unsortedSegment" + op, any(3, 2), ints(2, 0, 2), 4);
    }
    check(base, "unsortedSegmentSqrtN", any(3, 2), ints(2, 0, 2), 4);
    check(base, "oneHot", ints(2, 0), 3);
    check(base, "oneHot", ints(2, 0), 3, 0, 2.0, -1.0, DataType.INT);
    check(base, "sequenceMask", ints(2, 0), 3, DataType.FLOAT);
    check(base, "sequenceMask", ints(2, 0), DataType.BOOL);
    check(base, "fill", ints(2, 3), DataType.INT, 7.0);
    check(base, "linspace", DataType.FLOAT, 1.0, 2.0, 5L);
    check(base, "range", 5.0, 1.0, -1.5, DataType.DOUBLE);
    check(base, "sizeAt", any(3, 2), -1);
    check(Nd4j.math(), "eye", 3);
    check(Nd4j.math(), "confusionMatrix", ints(1, 1, 0), ints(2, 2, 0), DataType.LONG);
    check(Nd4j.math(), "confusionMatrix", ints(1, 1, 0), ints(2, 2, 0), 4);
    check(Nd4j.math(), "confusionMatrix", ints(1, 1, 0), ints(2, 2, 0), any(3));
    check(Nd4j.linalg(), "tri", DataType.INT, 3, 4, 1);
    check(Nd4j.linalg(), "triu", any(3, 4), 1);
    check(Nd4j.linalg(), "matrixBandPart", any(3, 4), 1, 0);
    check(Nd4j.bitwise(), "xor", ints(12), ints(10));
  }

  /**
   * The expected values are those of np.pad, np.argsort, np.fill_diagonal, and Java's own
   * operators.
   */
  @Test
  void opsThatAreNewToArraysToo() {
    INDArray row = ints(1, 2, 3);
    assertThat(Nd4j.nn().pad(row, ints(2, 1), 9)).isEqualTo(ints(9, 9, 1, 2, 3, 9));
    assertThat(Nd4j.nn().pad(row, ints(2, 1), PadMode.REFLECT, 0))
        .isEqualTo(ints(3, 2, 1, 2, 3, 2));
    assertThat(Nd4j.nn().pad(row, ints(2, 1), PadMode.SYMMETRIC, 0))
        .isEqualTo(ints(2, 1, 1, 2, 3, 3));
    assertThat(Nd4j.base().invertPermutation(ints(3, 4, 0, 2, 1))).isEqualTo(ints(2, 4, 3, 0, 1));
    INDArray matrix = ints(1, 2, 3, 4, 5, 6).reshape(2, 3);
    assertThat(Nd4j.base().reverseSequence(matrix, ints(2, 3)).toIntArray())
        .containsExactly(2, 1, 3, 6, 5, 4);
    assertThat(Nd4j.math().setDiag(matrix, ints(8, 9)).toIntArray())
        .containsExactly(8, 2, 3, 4, 9, 6);
    assertThat(Nd4j.base().dot(matrix, row, 1)).isEqualTo(ints(14, 32));
    assertThat(Nd4j.math().mergeAdd(row, row, row)).isEqualTo(ints(3, 6, 9));
    assertThat(Nd4j.math().mergeMax(row, ints(2, 2, 2))).isEqualTo(ints(2, 2, 3));
    assertThat(Nd4j.math().mergeAvg(row, ints(2, 2, 2)).toDoubleArray())
        .containsExactly(1.5, 2, 2.5);
    assertThat(Nd4j.math().eye(2, 3).toIntArray()).containsExactly(1, 0, 0, 0, 1, 0);
    INDArray[] best = Nd4j.nn().topK(ints(5, 9, 1, 7), 2, true);
    assertThat(best[0]).isEqualTo(ints(9, 7));
    assertThat(best[1].toIntArray()).containsExactly(1, 3);
    INDArray signed = Nd4j.createFromArray(-2.0, 4.0, -6.0, -8.0).reshape(1, 2, 2);
    assertThat(Nd4j.nn().prelu(signed, Nd4j.createFromArray(0.5, 0.25), 2).toDoubleArray())
        .containsExactly(-1, 4, -1.5, -2);
    assertThat(Nd4j.nn().cReLU(ints(-2, 3))).isEqualTo(ints(0, 3, 2, 0));
    assertThat(Nd4j.bitwise().and(ints(12), ints(10))).isEqualTo(ints(12 & 10));
    assertThat(Nd4j.bitwise().or(ints(12), ints(10))).isEqualTo(ints(12 | 10));
    assertThat(Nd4j.bitwise().leftShift(ints(-12), ints(3))).isEqualTo(ints(-12 << 3));
    assertThat(Nd4j.bitwise().rightShift(ints(-12), ints(2))).isEqualTo(ints(-12 >> 2));
    assertThat(Nd4j.bitwise().leftShiftCyclic(ints(-12), ints(3)))
        .isEqualTo(ints(Integer.rotateLeft(-12, 3)));
    assertThat(Nd4j.bitwise().bitRotr(ints(-12), ints(3)))
        .isEqualTo(ints(Integer.rotateRight(-12, 3)));
  }

  /**
   * ND4J fails at these or gives wrong values, so java/parity cannot check them. The expected
   * values are those of np.broadcast_to, np.matmul, np.repeat, np.where, np.take and
   * np.linalg.norm.
   */
  @Test
  void opsThatNd4jCannotCheck() {
    NDBase base = Nd4j.base();
    INDArray square = ints(1, 2, 3, 4).reshape(2, 2);
    INDArray other = ints(0, 5, 6, 7).reshape(2, 2);
    assertThat(base.assign(square, Nd4j.createFromArray(8.0, 9)))
        .isEqualTo(ints(8, 9, 8, 9).reshape(2, 2));
    INDArray[] products =
        base.batchMmul(new INDArray[] {square, other}, new INDArray[] {other, square}, true, false);
    assertThat(products[0].toIntArray()).containsExactly(18, 26, 24, 38);
    assertThat(products[1].toIntArray()).containsExactly(18, 24, 26, 38);
    assertThat(base.repeat(square, ints(1, 2), 1).toIntArray()).containsExactly(1, 2, 2, 3, 4, 4);
    assertThat(base.whereNumpy(square, other, other).toIntArray()).containsExactly(0, 2, 3, 4);
    assertThat(base.setShape(square, ints(4))).containsExactly(ints(1, 2, 3, 4));
    assertThat(base.split(square.ravel(), ints(2), 0)).containsExactly(ints(1, 2), ints(3, 4));
    INDArray points = Nd4j.createFromArray(6.0, 8, 0.5, 1).reshape(2, 2);
    assertThat(base.clipByNorm(points, Nd4j.scalar(5.0), ints(1)).toDoubleArray())
        .containsExactly(3, 4, 0.5, 1);
    assertThat(Nd4j.bitwise().bitsHammingDistance(ints(-1, 5), ints(0, 6)).getLong(0))
        .isEqualTo(Integer.bitCount(-1) + Integer.bitCount(5 ^ 6));
    SDVariable variable = sd.constant(other);
    assertThat(variable.get(sd.constant(ints(1, 0))).eval().toIntArray())
        .containsExactly(6, 7, 0, 5);
    assertThat(variable.argmin("least", true, 1).eval()).isEqualTo(Nd4j.zeros(DataType.LONG, 2, 1));
    assertThat(variable.getShapeDescriptor())
        .isEqualTo(LongShapeDescriptor.fromShape(new long[] {2, 2}, DataType.INT));
  }

  @Test
  void anEagerResultNeverSharesItsOperandsMemory() {
    INDArray x = Nd4j.ones(DataType.INT, 40, 50);
    NDBase base = Nd4j.base();
    Stream.of(
            base.slice(x, ints(0, 0), ints(-1, -1)),
            base.permute(x, ints(1, 0)),
            base.reshape(x, ints(-1)),
            base.setShape(x, ints(40, 50))[0],
            base.flatten(x),
            base.assign(x, x),
            Nd4j.math().meshgrid(new INDArray[] {x.getRow(0)}, true)[0],
            Nd4j.math().mergeAdd(x),
            Nd4j.image().randomCrop(x, ints(40, 50)))
        .forEach(result -> result.assign(7));
    assertThat(x.toIntArray()).containsOnly(1);
  }

  @Test
  void aConditionInAGraphComparesAsItDoesOnArrays() {
    long large = (1L << 60) + 1;
    SDVariable longs = sd.constant(Nd4j.createFromArray(large - 1, large));
    assertThat(sd.matchCondition(longs, Conditions.equals(large)).eval().toIntArray())
        .containsExactly(0, 1);
    SDVariable tenth = sd.constant(Nd4j.createFromArray(0.1f, 0.2f));
    assertThat(sd.matchCondition(tenth, Conditions.greaterThan(0.1)).eval().toIntArray())
        .containsExactly(0, 1);
  }

  private INDArray inTraining(SDVariable variable) {
    return sd.pass("test", null, true).forward(List.of(variable), List.of()).get(0);
  }

  @Test
  void dropoutKnowsTrainingFromInferenceAndKeepsTheMean() {
    SDVariable ones = sd.constant(Nd4j.ones(DataType.FLOAT, 10_000));
    SDVariable inverted = sd.nn.dropoutInverted(ones, 0.8);
    SDVariable plain = sd.nn.dropout(ones, 0.75);
    sd.keys.restore(1L);
    INDArray first = inTraining(inverted);
    assertThat(first.toDoubleArray()).containsOnly(0, 1.25);
    assertThat(first.meanNumber().doubleValue()).isBetween(0.98, 1.02);
    assertThat(inTraining(inverted)).isNotEqualTo(first);
    assertThat(inTraining(plain).toDoubleArray()).containsOnly(0, 1);
    assertThat(inTraining(plain).meanNumber().doubleValue()).isBetween(0.73, 0.77);
    assertThat(inverted.eval().toDoubleArray()).containsOnly(1);
    assertThat(plain.eval().toDoubleArray()).containsOnly(0.75);
    assertThatThrownBy(() -> sd.nn.dropout(ones, 1.5))
        .hasMessageStartingWith("dropout: the probability");
  }

  @Test
  void randomNumbersFollowTheirLawsAndAreDrawnAfresh() {
    sd.keys.restore(1L);
    DataType type = DataType.DOUBLE;
    Map<SDVariable, Double> means =
        Map.of(
            sd.random.uniform(1, 3, type, 20_000), 2.0,
            sd.random.normal(3, 1, type, 20_000), 3.0,
            sd.random.normalTruncated(-1, 1, type, 20_000), -1.0,
            sd.random.logNormal(0, 0.5, type, 20_000), Math.exp(0.125),
            sd.random.exponential(4, type, 20_000), 0.25,
            sd.random.bernoulli(0.7, type, 20_000), 0.7,
            sd.random.binomial(5, 0.3, type, 20_000), 1.5);
    means.forEach(
        (draw, mean) -> {
          assertThat(draw.eval().meanNumber().doubleValue()).isBetween(mean - 0.05, mean + 0.05);
          assertThat(draw.eval()).isNotEqualTo(draw.eval());
        });
  }

  @Test
  void shapesAreKnownAndMismatchesRefusedAsTheGraphIsBuilt() {
    SDVariable x = sd.placeHolder("x", DataType.FLOAT, -1, 6);
    SDVariable ids = sd.placeHolder("ids", DataType.INT, -1, 4);
    assertThat(sd.gather(x, ids, 0).getShape()).containsExactly(-1, 4, 6);
    assertThat(sd.split(x, 3, 1)[2].getShape()).containsExactly(-1, 2);
    assertThat(sd.stridedSlice(x, new long[] {0, 1}, new long[] {2, 6}, 1, 2).getShape())
        .containsExactly(-1, 3);
    assertThatThrownBy(() -> sd.split(x, 4, 1)).hasMessageStartingWith("split: ");
    assertThatThrownBy(() -> sd.slice(x, new int[] {0, 4}, -1, 3))
        .hasMessageStartingWith("slice: ");
    assertThatThrownBy(() -> sd.linalg.cholesky(sd.constant(any(2, 3))))
        .hasMessageContaining("square");
  }
}
