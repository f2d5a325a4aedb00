package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import java.util.List;
import java.util.function.Function;

/** Running totals, scalings, distances and linear algebra. */
final class MathsCases implements GradientCases {
  private static final boolean[] BOTH = {false, true};

  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    addStatistics(cases);
    addDistances(cases);
    addProducts(cases);
    addDecompositions(cases);
  }

  private static void addStatistics(List<Function<CaseGraph, SDVariable>> cases) {
    double[][] withZeros = {{1.5, 0, -2, 0, 3}, {2, -1, 0, 0.5, 3}, {1, 2, 3, -1, 0.5}};
    for (boolean exclusive : BOTH) {
      for (boolean reverse : BOTH) {
        cases.add(g -> g.sd.cumsum(g.any(3, 4), exclusive, reverse, 0));
        cases.add(g -> g.sd.cumprod(g.of(Nd4j.createFromArray(withZeros)), exclusive, reverse, 1));
      }
    }
    cases.add(g -> g.sd.cumprod(g.any(2, 3)));
    for (int[] axes : new int[][] {{}, {1}, {0, -1}}) {
      cases.add(g -> g.sd.math.logSumExp(g.any(2, 3, 2), axes));
      cases.add(g -> g.sd.math.standardize(g.any(2, 3, 2), axes));
      cases.add(g -> g.sd.math.clipByNorm(g.any(2, 3, 2), 2, axes));
      cases.add(g -> g.all(g.sd.math.moments(g.any(2, 3, 2), axes, false)));
      cases.add(g -> g.sd.dot(g.any(2, 3, 2), g.any(3, 1), axes));
    }
    cases.add(g -> g.sd.math.moments(g.any(2, 3), 1)[0]);
    cases.add(g -> g.sd.math.moments(g.any(2, 3), new int[] {0}, true)[1]);
    cases.add(g -> g.sd.math.mergeAdd(g.any(2, 3), g.fixed(2, 3), g.any(2, 3)));
    cases.add(g -> g.sd.math.mergeAvg(g.any(2, 3), g.any(2, 3)));
    cases.add(g -> g.sd.math.mergeMax(g.any(2, 3), g.fixed(2, 3), g.any(2, 3)));
    cases.add(g -> g.sd.math.isMax(g.fixed(2, 3)));
    cases.add(g -> g.sd.nn.prelu(g.any(2, 3, 4), g.any(3), 2));
    cases.add(g -> g.sd.nn.cReLU(g.any(2, 3)));
    cases.add(g -> g.sd.nn.relu6(g.any(9).mul(4), 0));
  }

  private static void addDistances(List<Function<CaseGraph, SDVariable>> cases) {
    // Alike, one tensor against each, and broadcast.
    for (long[] other : new long[][] {{3, 3}, {3}, {1, 3}}) {
      for (boolean keep : BOTH) {
        cases.add(g -> g.sd.math.euclideanDistance(g.any(3, 3), g.any(other), keep, false, 0));
        cases.add(g -> g.sd.math.cosineSimilarity(g.any(3, 3), g.any(other), keep, false, 1));
      }
      cases.add(g -> g.sd.math.manhattanDistance(g.any(3, 3), g.any(other), 1));
      cases.add(g -> g.sd.math.jaccardDistance(g.fraction(3, 3), g.fraction(other), 1));
    }
    cases.add(g -> g.sd.math.cosineDistance(g.any(2, 3), g.any(2, 1)));
    cases.add(g -> g.sd.math.cosineDistance(g.any(3, 2), g.any(3, 4), false, true, 0));
    cases.add(g -> g.sd.math.hammingDistance(g.fixed(2, 3), g.fixed(2, 3), 1));
  }

  private static void addProducts(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.mmul(g.any(3, 2), g.any(3, 4), true, false, true));
    cases.add(g -> g.sd.mmul(g.any(2, 2, 3), g.any(4, 3), false, true, false));
    cases.add(g -> g.sd.mmul(g.any(3), g.any(2, 4, 3), true, true, true));
    cases.add(g -> g.sd.tensorMmul(g.any(2, 3, 4), g.any(4, 5, 2), new int[] {0, -1}, 2, 0));
    cases.add(g -> g.sd.tensorMmul(g.any(2, 3), g.any(3, 2), new int[] {1, 0}, 0, 1));
    cases.add(g -> g.sd.tensorMmul(g.any(2, 3), g.any(3), new int[] {1}, 0));
    cases.add(g -> g.sd.math.cross(g.any(2, 3), g.any(2, 3)));
  }

  /** Far from singular, so that differences are accurate. */
  private static SDVariable regular(CaseGraph g) {
    return g.any(2, 3, 3).add(g.sd.math.eye(3, 3, DataType.DOUBLE).mul(5));
  }

  private static SDVariable positiveDefinite(CaseGraph g) {
    SDVariable root = regular(g);
    return g.sd.mmul(root, root, false, true, false);
  }

  private static void addDecompositions(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.linalg.matrixInverse(regular(g)));
    cases.add(g -> g.sd.linalg.matrixDeterminant(g.any(2, 3, 3)));
    double[][] singular = {{1, 2}, {2, 4}};
    cases.add(g -> g.sd.math.matrixDeterminant(g.of(Nd4j.createFromArray(singular))));
    cases.add(g -> g.sd.linalg.logdet(positiveDefinite(g)));
    cases.add(g -> g.sd.linalg.cholesky(positiveDefinite(g)));
    for (boolean adjoint : BOTH) {
      cases.add(g -> g.sd.linalg.solve(regular(g), g.any(3, 2), adjoint));
      cases.add(g -> g.sd.linalg.solve(regular(g), g.any(3), adjoint));
      for (boolean lower : BOTH) {
        cases.add(g -> g.sd.linalg.triangularSolve(regular(g), g.any(2, 3, 2), lower, adjoint));
      }
    }
    for (long[] shape : new long[][] {{4, 2}, {3, 3}, {2, 4}}) {
      cases.add(g -> g.sd.linalg.lstsq(g.any(shape), g.any(shape[0], 2), 0));
      cases.add(g -> g.sd.linalg.lstsq(g.any(shape), g.any(shape[0]), 0.5));
      cases.add(g -> g.all(g.sd.linalg.qr(g.any(2, shape[0], shape[1]))));
      cases.add(g -> g.sd.linalg.svd(g.any(2, shape[0], shape[1]), false, false));
    }
    cases.add(g -> g.sd.linalg.qr(g.any(3, 2))[1]);
    cases.add(g -> g.sd.linalg.qr(g.fixed(3, 2), true)[0]);
    cases.add(g -> g.sd.linalg.lu(g.fixed(3, 3)));
  }
}
