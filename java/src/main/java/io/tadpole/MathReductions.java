package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.Metric;
import io.tadpole.internal.call.ReduceOp;

/**
 * Reductions and distances along axes, or along all if none is given, with the types of {@link
 * Reductions}. A distance broadcasts its operands, except that a second one with the shape of the
 * axes lies along them. Call these through {@link NDMath}; this class only groups them.
 */
public abstract sealed class MathReductions extends MathFunctions permits NDMath {
  MathReductions() {}

  /** Returns a new array of the sum along {@code dimensions}. */
  public INDArray sum(INDArray x, int... dimensions) {
    return sum(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  public INDArray sum(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("sum", ReduceOp.SUM, x, keepDims, dimensions);
  }

  /** Returns a new array of the product along {@code dimensions}. */
  public INDArray prod(INDArray x, int... dimensions) {
    return prod(x, false, dimensions);
  }

  /**
   * Returns a new array of the product along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  public INDArray prod(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("prod", ReduceOp.PROD, x, keepDims, dimensions);
  }

  /** Returns a new array of the mean along {@code dimensions}. */
  public INDArray mean(INDArray x, int... dimensions) {
    return mean(x, false, dimensions);
  }

  /**
   * Returns a new array of the mean along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  public INDArray mean(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("mean", ReduceOp.MEAN, x, keepDims, dimensions);
  }

  /** Returns a new array of the largest value along {@code dimensions}. */
  public INDArray reduceMax(INDArray x, int... dimensions) {
    return reduceMax(x, false, dimensions);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}, which stay with size 1 if
   * {@code keepDims} is set.
   */
  public INDArray reduceMax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("reduceMax", ReduceOp.MAX, x, keepDims, dimensions);
  }

  /** Returns a new array of the smallest value along {@code dimensions}. */
  public INDArray reduceMin(INDArray x, int... dimensions) {
    return reduceMin(x, false, dimensions);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}, which stay with size 1 if
   * {@code keepDims} is set.
   */
  public INDArray reduceMin(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("reduceMin", ReduceOp.MIN, x, keepDims, dimensions);
  }

  /** Returns a new array of the largest absolute value along {@code dimensions}. */
  public INDArray reduceAMax(INDArray x, int... dimensions) {
    return reduceAMax(x, false, dimensions);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  public INDArray reduceAMax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("reduceAMax", ReduceOp.AMAX, x, keepDims, dimensions);
  }

  /** Returns a new array of the smallest absolute value along {@code dimensions}. */
  public INDArray reduceAmin(INDArray x, int... dimensions) {
    return reduceAmin(x, false, dimensions);
  }

  /**
   * Returns a new array of the smallest absolute value along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  public INDArray reduceAmin(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("reduceAmin", ReduceOp.AMIN, x, keepDims, dimensions);
  }

  /** Returns a new array of the mean absolute value along {@code dimensions}. */
  public INDArray reduceAmean(INDArray x, int... dimensions) {
    return reduceAmean(x, false, dimensions);
  }

  /**
   * Returns a new array of the mean absolute value along {@code dimensions}, which stay with size 1
   * if {@code keepDims} is set.
   */
  public INDArray reduceAmean(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("reduceAmean", ReduceOp.AMEAN, x, keepDims, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute values, in their own type, along {@code
   * dimensions}.
   */
  public INDArray asum(INDArray x, int... dimensions) {
    return asum(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute values, in their own type, along {@code
   * dimensions}, which stay with size 1 if {@code keepDims} is set.
   */
  public INDArray asum(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("asum", ReduceOp.ASUM, x, keepDims, dimensions);
  }

  /** Returns a new array of the sum of the absolute values along {@code dimensions}. */
  public INDArray norm1(INDArray x, int... dimensions) {
    return norm1(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  public INDArray norm1(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("norm1", ReduceOp.NORM1, x, keepDims, dimensions);
  }

  /** Returns a new array of the root of the sum of the squares along {@code dimensions}. */
  public INDArray norm2(INDArray x, int... dimensions) {
    return norm2(x, false, dimensions);
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}, which stay
   * with size 1 if {@code keepDims} is set.
   */
  public INDArray norm2(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("norm2", ReduceOp.NORM2, x, keepDims, dimensions);
  }

  /**
   * Returns a new array of the largest absolute value, in a floating-point type, along {@code
   * dimensions}.
   */
  public INDArray normMax(INDArray x, int... dimensions) {
    return normMax(x, false, dimensions);
  }

  /**
   * Returns a new array of the largest absolute value, in a floating-point type, along {@code
   * dimensions}, which stay with size 1 if {@code keepDims} is set.
   */
  public INDArray normMax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("normMax", ReduceOp.NORM_MAX, x, keepDims, dimensions);
  }

  /** Returns a new array of the sum of the squares along {@code dimensions}. */
  public INDArray squaredNorm(INDArray x, int... dimensions) {
    return squaredNorm(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum of the squares along {@code dimensions}, which stay with size 1
   * if {@code keepDims} is set.
   */
  public INDArray squaredNorm(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, keepDims, dimensions);
  }

  /** Returns a new array of the sum of {@code -x * log(x)} along {@code dimensions}. */
  public INDArray entropy(INDArray x, int... dimensions) {
    return entropy(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum of {@code -x * log(x)} along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  public INDArray entropy(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("entropy", ReduceOp.ENTROPY, x, keepDims, dimensions);
  }

  /** Returns a new array of the sum of {@code -x * log2(x)} along {@code dimensions}. */
  public INDArray shannonEntropy(INDArray x, int... dimensions) {
    return shannonEntropy(x, false, dimensions);
  }

  /**
   * Returns a new array of the sum of {@code -x * log2(x)} along {@code dimensions}, which stay
   * with size 1 if {@code keepDims} is set.
   */
  public INDArray shannonEntropy(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("shannonEntropy", ReduceOp.SHANNON_ENTROPY, x, keepDims, dimensions);
  }

  /** Returns a new array of the logarithm of the entropy along {@code dimensions}. */
  public INDArray logEntropy(INDArray x, int... dimensions) {
    return logEntropy(x, false, dimensions);
  }

  /**
   * Returns a new array of the logarithm of the entropy along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  public INDArray logEntropy(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("logEntropy", ReduceOp.LOG_ENTROPY, x, keepDims, dimensions);
  }

  /** Returns a new array of the LONG count of values that are not zero along {@code dimensions}. */
  public INDArray countNonZero(INDArray x, int... dimensions) {
    return countNonZero(x, false, dimensions);
  }

  /**
   * Returns a new array of the LONG count of values that are not zero along {@code dimensions},
   * which stay with size 1 if {@code keepDims} is set.
   */
  public INDArray countNonZero(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("countNonZero", ReduceOp.COUNT_NON_ZERO, x, keepDims, dimensions);
  }

  /** Returns a new array of the LONG count of zeros along {@code dimensions}. */
  public INDArray countZero(INDArray x, int... dimensions) {
    return countZero(x, false, dimensions);
  }

  /**
   * Returns a new array of the LONG count of zeros along {@code dimensions}, which stay with size 1
   * if {@code keepDims} is set.
   */
  public INDArray countZero(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("countZero", ReduceOp.COUNT_ZERO, x, keepDims, dimensions);
  }

  /**
   * Returns a new array of the LONG index of the first largest absolute value along {@code
   * dimensions}.
   */
  public INDArray iamax(INDArray x, int... dimensions) {
    return iamax(x, false, dimensions);
  }

  /**
   * Returns a new array of the LONG index of the first largest absolute value along {@code
   * dimensions}, which stay with size 1 if {@code keepDims} is set.
   */
  public INDArray iamax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("iamax", ReduceOp.ARG_AMAX, x, keepDims, dimensions);
  }

  /**
   * Returns a new array of the LONG index of the first smallest absolute value along {@code
   * dimensions}.
   */
  public INDArray iamin(INDArray x, int... dimensions) {
    return iamin(x, false, dimensions);
  }

  /**
   * Returns a new array of the LONG index of the first smallest absolute value along {@code
   * dimensions}, which stay with size 1 if {@code keepDims} is set.
   */
  public INDArray iamin(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("iamin", ReduceOp.ARG_AMIN, x, keepDims, dimensions);
  }

  /** Returns a new array of rank 0: the share of the elements that are zero. */
  public INDArray zeroFraction(INDArray x) {
    return Engine.reduce("zeroFraction", ReduceOp.ZERO_FRACTION, x, false, new int[0]);
  }

  /**
   * Returns a new array of {@code log(sum(exp(x)))} along {@code dimensions}, which overflows only
   * if the result does.
   */
  public INDArray logSumExp(INDArray x, int... dimensions) {
    return FormulaCalls.logSumExp("logSumExp", x, dimensions);
  }

  /** Returns two new arrays: the mean and the population variance along {@code dimensions}. */
  public INDArray[] moments(INDArray x, int... dimensions) {
    return moments(x, dimensions, false);
  }

  /**
   * Returns two new arrays: the mean and the population variance along {@code dimensions}, which
   * stay with size 1 if {@code keepDims} is set.
   */
  public INDArray[] moments(INDArray x, int[] dimensions, boolean keepDims) {
    return new INDArray[] {
      Engine.reduce("moments", ReduceOp.MEAN, x, keepDims, dimensions),
      Engine.reduce("moments", ReduceOp.POPULATION_VAR, x, keepDims, dimensions)
    };
  }

  /** Returns two new arrays: the mean and the population variance along the axes in a vector. */
  public INDArray[] moments(INDArray x, INDArray dimensions, boolean keepDims) {
    return moments(
        x,
        Layouts.toInts("moments", Bridge.required("moments", dimensions).toLongArray()),
        keepDims);
  }

  /**
   * Returns a new array of the cosine of the angle between {@code x} and {@code y}, broadcast,
   * along {@code dimensions}.
   */
  public INDArray cosineSimilarity(INDArray x, INDArray y, int... dimensions) {
    return cosineSimilarity(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of the cosine of the angle along {@code dimensions}. With {@code allPairs}
   * it is a matrix, with a row for each tensor of {@code x} and a column for each of {@code y}.
   */
  public INDArray cosineSimilarity(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance(
        "cosineSimilarity", Metric.COSINE_SIMILARITY, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new array of one less the cosine of the angle between {@code x} and {@code y},
   * broadcast, along {@code dimensions}.
   */
  public INDArray cosineDistance(INDArray x, INDArray y, int... dimensions) {
    return cosineDistance(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of one less the cosine of the angle along {@code dimensions}. With {@code
   * allPairs} it is a matrix, with a row for each tensor of {@code x} and a column for each of
   * {@code y}.
   */
  public INDArray cosineDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance("cosineDistance", Metric.COSINE_DISTANCE, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new array of the Euclidean distance between {@code x} and {@code y}, broadcast, along
   * {@code dimensions}.
   */
  public INDArray euclideanDistance(INDArray x, INDArray y, int... dimensions) {
    return euclideanDistance(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of the Euclidean distance along {@code dimensions}. With {@code allPairs}
   * it is a matrix, with a row for each tensor of {@code x} and a column for each of {@code y}.
   */
  public INDArray euclideanDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance("euclideanDistance", Metric.EUCLIDEAN, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute differences between {@code x} and {@code y},
   * broadcast, along {@code dimensions}.
   */
  public INDArray manhattanDistance(INDArray x, INDArray y, int... dimensions) {
    return manhattanDistance(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute differences along {@code dimensions}. With
   * {@code allPairs} it is a matrix, with a row for each tensor of {@code x} and a column for each
   * of {@code y}.
   */
  public INDArray manhattanDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance("manhattanDistance", Metric.MANHATTAN, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new array of the share of unequal elements between {@code x} and {@code y},
   * broadcast, along {@code dimensions}.
   */
  public INDArray hammingDistance(INDArray x, INDArray y, int... dimensions) {
    return hammingDistance(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of the share of unequal elements along {@code dimensions}. With {@code
   * allPairs} it is a matrix, with a row for each tensor of {@code x} and a column for each of
   * {@code y}.
   */
  public INDArray hammingDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance("hammingDistance", Metric.HAMMING, x, y, keepDims, allPairs, dimensions);
  }

  /**
   * Returns a new array of the Jaccard distance, {@code 1 - sum(min) / sum(max)}, between {@code x}
   * and {@code y}, broadcast, along {@code dimensions}.
   */
  public INDArray jaccardDistance(INDArray x, INDArray y, int... dimensions) {
    return jaccardDistance(x, y, false, false, dimensions);
  }

  /**
   * Returns a new array of the Jaccard distance, {@code 1 - sum(min) / sum(max)}, along {@code
   * dimensions}. With {@code allPairs} it is a matrix, with a row for each tensor of {@code x} and
   * a column for each of {@code y}.
   */
  public INDArray jaccardDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    return distance("jaccardDistance", Metric.JACCARD, x, y, keepDims, allPairs, dimensions);
  }

  private static INDArray distance(
      String op,
      Metric metric,
      INDArray x,
      INDArray y,
      boolean keepDims,
      boolean allPairs,
      int[] dimensions) {
    return allPairs
        ? FormulaCalls.allDistances(op, metric, x, y, dimensions)
        : FormulaCalls.distance(op, metric, x, y, dimensions, keepDims);
  }
}
