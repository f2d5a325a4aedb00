package io.tadpole;

import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.Metric;
import io.tadpole.internal.call.ReduceOp;

/**
 * Moments and distances along axes, or along all if none is given, with the types of {@link
 * Reductions}. A distance broadcasts its operands, except that a second one with the shape of the
 * axes lies along them. Call these through {@link NDMath}; this class only groups them.
 */
public abstract sealed class MathStatistics extends MathFunctions permits MathReductions {
  MathStatistics() {}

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
