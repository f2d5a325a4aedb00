package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDIndex.all;
import static io.tadpole.autodiff.SDIndex.interval;
import static io.tadpole.autodiff.SDIndex.point;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Operation;
import java.util.List;
import java.util.function.Function;

/** Arithmetic, products, functions, reductions and views. */
final class BasicCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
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
    cases.add(g -> g.any(2).mul(g.sd.onesLike(g.any(2))).add(g.sd.stopGradient(g.fixed(2))));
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
  }

  private static void addFunctions(List<Function<CaseGraph, SDVariable>> cases) {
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

  private static void addReductions(List<Function<CaseGraph, SDVariable>> cases) {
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

  private static void addShapeOps(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.any(2, 3, 4).permute(1, -1, 0).reshape(4, -1));
    cases.add(g -> g.sd.transpose(g.any(2, 3)));
    cases.add(g -> g.sd.reverse(g.any(2, 3), 1));
    cases.add(g -> g.sd.squeeze(g.sd.expandDims(g.any(2, 1, 3), -1), 1));
    cases.add(g -> g.any(3, 2, 5).get(point(-1), all(), interval(1, 2, null)));
    cases.add(g -> g.any(3, 4).get(point(1, true), interval(-3, 9)));
    cases.add(g -> g.sd.concat(-1, g.any(2, 1), g.any(2, 3), g.any(2, 0), g.trained.get(0)));
    cases.add(g -> g.sd.stack(-2, g.any(2, 3), g.any(2, 3)));
  }

  @Override
  public List<Class<? extends Operation>> notInGraphs() {
    return List.of(Operation.Matmul.class, Operation.Tile.class);
  }
}
