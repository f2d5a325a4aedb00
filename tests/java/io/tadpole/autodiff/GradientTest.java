package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDIndex.all;
import static io.tadpole.autodiff.SDIndex.interval;
import static io.tadpole.autodiff.SDIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every gradient rule against central differences, in DOUBLE. */
class GradientTest {
  private static final double STEP = 1e-6;

  /** A graph of its own for each case, with seeded variables. */
  private static final class Graph {
    final SameDiff sd = SameDiff.create();
    final List<SDVariable> trained = new ArrayList<>();
    private final Random random = new Random(7);

    INDArray draw(double low, double high, long... shape) {
      return Nd4j.createFromArray(
              random.doubles(LongStream.of(shape).reduce(1, (a, b) -> a * b), low, high).toArray())
          .reshape(shape);
    }

    SDVariable of(INDArray value) {
      trained.add(sd.var(value));
      return trained.get(trained.size() - 1);
    }

    SDVariable any(long... shape) {
      return of(draw(-2, 2, shape));
    }

    SDVariable fraction(long... shape) {
      return of(draw(0.1, 0.9, shape));
    }
  }

  private static List<Function<Graph, SDVariable>> cases() {
    List<Function<Graph, SDVariable>> cases = new ArrayList<>();
    long[][][] operands = {
      {{2, 3}, {2, 3}}, {{2, 1, 3}, {4, 1}}, {{}, {2, 3}}, {{3}, {1}}, {{1, 3}, {3}}, {{0, 3}, {3}}
    };
    for (long[][] shapes : operands) {
      cases.add(g -> g.any(shapes[0]).add(g.any(shapes[1])));
      cases.add(g -> g.any(shapes[0]).sub(g.any(shapes[1])));
      cases.add(g -> g.any(shapes[0]).mul(g.any(shapes[1])));
      cases.add(g -> g.any(shapes[0]).div(g.fraction(shapes[1])));
      cases.add(g -> g.sd.math.pow(g.fraction(shapes[0]), g.any(shapes[1])));
      cases.add(g -> g.sd.math.max(g.any(shapes[0]), g.any(shapes[1])));
      cases.add(g -> g.sd.math.min(g.any(shapes[0]), g.any(shapes[1])));
    }
    long[][][] factors = {
      {{2, 3}, {3, 4}},
      {{2, 3}, {3}},
      {{3}, {3, 2}},
      {{3}, {3}},
      {{2, 1, 2, 3}, {2, 3, 2}},
      {{2, 2, 3}, {3}},
      {{3}, {2, 3, 2}}
    };
    for (long[][] shapes : factors) {
      cases.add(g -> g.any(shapes[0]).mmul(g.any(shapes[1])));
    }
    addFunctions(cases);
    addReductions(cases);
    addShapeOps(cases);
    addLosses(cases);
    return cases;
  }

  private static void addFunctions(List<Function<Graph, SDVariable>> cases) {
    cases.add(g -> g.fraction(3).rdiv(2).rsub(1).neg().pow(3));
    cases.add(g -> g.of(Nd4j.createFromArray(0.0, -2.0)).pow(0));
    cases.add(g -> g.sd.identity(g.any(3)).castTo(DataType.DOUBLE));
    cases.add(g -> g.sd.math.clipByValue(g.any(9), -1, 1));
    cases.add(g -> g.any(3).squaredDifference(g.any(2, 3)));
    cases.add(g -> g.sd.math.abs(g.any(5)));
    cases.add(g -> g.sd.math.square(g.any(5)));
    cases.add(g -> g.sd.math.cube(g.any(5)));
    cases.add(g -> g.sd.math.exp(g.any(5)));
    cases.add(g -> g.sd.math.expm1(g.any(5)));
    cases.add(g -> g.sd.math.sin(g.any(5)));
    cases.add(g -> g.sd.math.cos(g.any(5)));
    cases.add(g -> g.sd.math.atan(g.any(5)));
    cases.add(g -> g.sd.math.sinh(g.any(5)));
    cases.add(g -> g.sd.math.cosh(g.any(5)));
    cases.add(g -> g.sd.math.tanh(g.any(5)));
    cases.add(g -> g.sd.math.erf(g.any(5)));
    cases.add(g -> g.sd.math.sqrt(g.fraction(5)));
    cases.add(g -> g.sd.math.rsqrt(g.fraction(5)));
    cases.add(g -> g.sd.math.reciprocal(g.fraction(5)));
    cases.add(g -> g.sd.math.log(g.fraction(5)));
    cases.add(g -> g.sd.math.log1p(g.fraction(5)));
    cases.add(g -> g.sd.math.tan(g.fraction(5)));
    cases.add(g -> g.sd.math.asin(g.fraction(5)));
    cases.add(g -> g.sd.math.acos(g.fraction(5)));
    cases.add(g -> g.sd.nn.sigmoid(g.any(9)));
    cases.add(g -> g.sd.nn.softplus(g.any(9)));
    cases.add(g -> g.sd.nn.softsign(g.any(9)));
    cases.add(g -> g.sd.nn.elu(g.any(9)));
    cases.add(g -> g.sd.nn.logSigmoid(g.any(9)));
    cases.add(g -> g.sd.nn.swish(g.any(9)));
    cases.add(g -> g.sd.nn.gelu(g.any(9)));
    cases.add(g -> g.sd.nn.relu(g.any(9), 0.25));
    cases.add(g -> g.sd.nn.leakyRelu(g.any(9), 0.1));
    cases.add(g -> g.sd.nn.reluLayer(g.any(4, 3), g.any(3, 2), g.any(2)));
    for (int axis : new int[] {0, 1, -1}) {
      cases.add(g -> g.sd.nn.softmax(g.any(2, 3, 2), axis));
      cases.add(g -> g.sd.nn.logSoftmax(g.any(2, 3, 2), axis));
    }
  }

  private static void addReductions(List<Function<Graph, SDVariable>> cases) {
    for (int[] axes : new int[][] {{}, {1}, {-1, 0}}) {
      for (boolean keep : new boolean[] {false, true}) {
        cases.add(g -> g.any(2, 3, 2).sum(keep, axes));
        cases.add(g -> g.any(2, 3, 2).mean(keep, axes));
        cases.add(g -> g.any(2, 3, 2).prod(keep, axes));
        cases.add(g -> g.any(2, 3, 2).max(keep, axes));
        cases.add(g -> g.any(2, 3, 2).min(keep, axes));
        cases.add(g -> g.any(2, 3, 2).norm1(keep, axes));
        cases.add(g -> g.any(2, 3, 2).norm2(keep, axes));
        cases.add(g -> g.sd.variance(g.any(2, 3, 2), keep, !keep, axes));
        cases.add(g -> g.sd.standardDeviation(g.any(2, 3, 2), !keep, keep, axes));
      }
    }
    cases.add(g -> g.of(Nd4j.createFromArray(0.0, 2, 3, 0, 0, 5).reshape(2, 3)).prod(1));
    cases.add(g -> g.of(Nd4j.createFromArray(1.0, 4, 4)).max());
    cases.add(g -> g.of(Nd4j.createFromArray(0.0, 0)).norm2());
    cases.add(g -> g.any(0, 3).sum());
  }

  private static void addShapeOps(List<Function<Graph, SDVariable>> cases) {
    cases.add(g -> g.any(2, 3, 4).permute(1, -1, 0).reshape(4, -1));
    cases.add(g -> g.sd.transpose(g.any(2, 3)));
    cases.add(g -> g.sd.reverse(g.any(2, 3), 1));
    cases.add(g -> g.sd.squeeze(g.sd.expandDims(g.any(2, 1, 3), -1), 1));
    cases.add(g -> g.any(3, 2, 5).get(point(-1), all(), interval(1, 2, null)));
    cases.add(g -> g.any(3, 4).get(point(1, true), interval(-3, 9)));
    cases.add(g -> g.sd.concat(-1, g.any(2, 1), g.any(2, 3), g.any(2, 0), g.trained.get(0)));
    cases.add(g -> g.sd.stack(-2, g.any(2, 3), g.any(2, 3)));
  }

  private static void addLosses(List<Function<Graph, SDVariable>> cases) {
    for (LossReduce reduce : LossReduce.values()) {
      cases.add(
          g -> g.sd.loss.meanSquaredError(g.any(2, 3), g.any(2, 3), g.fraction(2, 1), reduce));
      cases.add(g -> g.sd.loss.absoluteDifference(g.any(2, 3), g.any(2, 3), null, reduce));
      cases.add(
          g ->
              g.sd.loss.softmaxCrossEntropy(
                  g.fraction(2, 3), g.any(2, 3), g.fraction(2, 1), reduce, 0.1));
      cases.add(
          g ->
              g.sd.loss.sigmoidCrossEntropy(
                  g.fraction(2, 3), g.any(2, 3), g.fraction(3), reduce, 0.1));
      cases.add(g -> g.sd.loss.logLoss(g.fraction(2, 3), g.fraction(2, 3), null, reduce, 1e-3));
      cases.add(
          g -> g.sd.loss.logLoss(g.fraction(2, 3), g.sd.nn.sigmoid(g.any(2, 3)), null, reduce, 0));
    }
    cases.add(
        g ->
            g.sd.loss.sparseSoftmaxCrossEntropy(
                g.any(2, 3), g.sd.constant(Nd4j.createFromArray(2, 0))));
    cases.add(g -> g.sd.loss.l2Loss(g.any(2, 3)));
  }

  @TestFactory
  Stream<DynamicTest> gradientsEqualCentralDifferences() {
    return cases().stream()
        .map(
            build -> {
              Graph graph = new Graph();
              SDVariable result = build.apply(graph);
              return DynamicTest.dynamicTest(
                  result.name() + " of " + Arrays.toString(graph.trained.get(0).getShape()),
                  () -> check(graph, result));
            });
  }

  private static void check(Graph graph, SDVariable result) {
    // Unequal weights tell a gradient from its transpose.
    SDVariable loss = result.mul(graph.sd.constant(graph.draw(0.5, 1.5, result.getShape()))).sum();
    graph.sd.setLossVariables(loss);
    Map<String, INDArray> gradients =
        graph.sd.calculateGradients(null, graph.trained.stream().map(SDVariable::name).toList());
    for (SDVariable variable : graph.trained) {
      INDArray values = variable.getArr();
      INDArray gradient = gradients.get(variable.name());
      assertThat(gradient.shape()).isEqualTo(values.shape());
      for (long i = 0; i < values.length(); i++) {
        double at = values.getDouble(i);
        values.putScalar(i, at + STEP);
        double above = loss.eval().getDouble(0);
        values.putScalar(i, at - STEP);
        double slope = (above - loss.eval().getDouble(0)) / (2 * STEP);
        values.putScalar(i, at);
        assertThat(gradient.getDouble(i))
            .isFinite()
            .isCloseTo(slope, within(1e-6 * Math.max(1, Math.abs(slope))));
      }
    }
  }

  /** The engine's own tests check each row of the element-wise and reduction tables. */
  @Test
  void everyOpWithAGradientHasACheck() {
    Set<Class<?>> unchecked = new HashSet<>(List.of(Operation.class.getPermittedSubclasses()));
    unchecked.removeAll(List.of(Operation.Matmul.class, Operation.Tile.class)); // Not in graphs.
    for (Function<Graph, SDVariable> build : cases()) {
      for (SDVariable variable : Pass.ancestry(List.of(build.apply(new Graph())))) {
        if (variable.computed != null) {
          unchecked.remove(variable.computed.node().operation().getClass());
        }
      }
    }
    assertThat(unchecked).isEmpty();
  }

  /** A size that is inferred from open ones is open, or else the real one. */
  @Test
  void everyResultHasTheOutlineThatWasInferred() {
    for (Function<Graph, SDVariable> build : cases()) {
      for (SDVariable variable : Pass.ancestry(List.of(build.apply(new Graph())))) {
        INDArray value = variable.eval();
        assertThat(variable.dataType()).isEqualTo(value.dataType());
        assertThat(variable.outline.shape()).as(variable.name()).isEqualTo(value.shape());
        if (variable.computed != null) {
          assertFitsWithOpenSizes(variable.computed, value.shape());
        }
      }
    }
  }

  private static void assertFitsWithOpenSizes(Computed computed, long[] real) {
    for (int open = 0; open < 3; open++) {
      List<Outline> operands = new ArrayList<>();
      for (SDVariable operand : computed.operands()) {
        long[] shape = operand.getShape();
        if (open < shape.length) {
          shape[open] = -1;
        }
        operands.add(new Outline(operand.dataType(), shape));
      }
      long[] inferred =
          GraphCalls.describe("test", computed.node().operation(), operands).result().shape();
      assertThat(inferred).as(computed.node().op()).hasSameSizeAs(real);
      for (int axis = 0; axis < real.length; axis++) {
        assertThat(inferred[axis]).as(computed.node().op()).isIn(-1L, real[axis]);
      }
    }
  }
}
