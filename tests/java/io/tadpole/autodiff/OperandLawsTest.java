package io.tadpole.autodiff;

import static io.tadpole.DataType.BFLOAT16;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.HALF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ViewCalls;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The results and the gradients of the ops of {@link GradientTest}, for other kinds of operand. */
class OperandLawsTest {
  private static final Map<DataType, Double> PRECISIONS =
      Map.of(FLOAT, 3e-5, HALF, 6e-3, BFLOAT16, 4e-2);

  private static Stream<DynamicTest> forEachOp(BiConsumer<Node, List<INDArray>> check) {
    return GradientTest.forEachCase(
        (graph, result) -> {
          for (Computed computed : Ancestry.ops(Ancestry.of(List.of(result)))) {
            // The full Q of a tall matrix refuses its gradient.
            if (computed.kernel() instanceof Node node
                && !node.operation().equals(new Operation.Qr(true))) {
              check.accept(node, computed.operands().stream().map(SDVariable::eval).toList());
            }
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> aViewGivesWhatItsCopyGives() {
    List<UnaryOperator<INDArray>> layouts =
        List.of(x -> x.dup('f'), x -> flipped(flipped(x).dup('c')), OperandLawsTest::stepped);
    return forEachOp(
        (node, operands) -> {
          List<INDArray> wanted = new Trial(node, operands).outcome(x -> x);
          for (UnaryOperator<INDArray> layout : layouts) {
            List<INDArray> views = operands.stream().map(layout).toList();
            assertClose(node.op(), new Trial(node, views).outcome(layout), wanted, 1e-11);
            assertClose(node.op() + "'s operands", views, operands, 0);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> narrowTypesAgreeWithDouble() {
    return forEachOp(
        (node, operands) ->
            PRECISIONS.forEach(
                (type, precision) -> {
                  List<INDArray> narrow = floatsAs(type, operands);
                  assertClose(
                      node.op() + " in " + type,
                      new Trial(node, narrow).outcome(x -> x),
                      floatsAs(type, new Trial(node, floatsAs(DOUBLE, narrow)).outcome(x -> x)),
                      precision);
                }));
  }

  private static List<INDArray> floatsAs(DataType type, List<INDArray> arrays) {
    return arrays.stream().map(x -> x.dataType().isFPType() ? x.castTo(type) : x).toList();
  }

  private static INDArray flipped(INDArray x) {
    return ViewCalls.flip("test", x, IntStream.range(0, x.rank()).toArray());
  }

  /** Returns the same values in every other place of a larger array. */
  private static INDArray stepped(INDArray x) {
    if (x.rank() == 0 || x.isEmpty()) {
      return x;
    }
    long[] larger = Arrays.stream(x.shape()).map(size -> 2 * size + 1).toArray();
    INDArrayIndex[] odd =
        Arrays.stream(larger)
            .mapToObj(size -> NDArrayIndex.interval(1, 2, size))
            .toArray(INDArrayIndex[]::new);
    return Nd4j.ones(x.dataType(), larger).get(odd).assign(x);
  }

  /** The precision is a share of an array's largest finite magnitude. */
  private static void assertClose(
      String what, List<INDArray> given, List<INDArray> wanted, double precision) {
    assertThat(given).as(what).hasSameSizeAs(wanted);
    for (int at = 0; at < wanted.size(); at++) {
      double[] values = wanted.get(at).toDoubleArray();
      double largest =
          Arrays.stream(values).filter(Double::isFinite).map(Math::abs).reduce(0.01, Math::max);
      assertThat(given.get(at).shape()).as(what).isEqualTo(wanted.get(at).shape());
      if (!Arrays.equals(given.get(at).toDoubleArray(), values)) {
        assertThat(given.get(at).toDoubleArray())
            .as("%s: array %d", what, at)
            .containsExactly(values, within(precision * largest));
      }
    }
  }
}
