package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.FormulaCommand;
import io.tadpole.internal.Metric;
import io.tadpole.internal.Target;

/**
 * Distances between arrays, and scaling by what a whole array holds. Call these through {@link
 * Transforms}; this class only groups them.
 */
public abstract sealed class DistanceTransforms permits PairwiseTransforms {
  DistanceTransforms() {}

  /** Returns the cosine of the angle between two arrays of one length, each taken in c order. */
  public static double cosineSim(INDArray x, INDArray y) {
    return BRIDGE.real(
        "cosineSim", FormulaCommand.DISTANCE_TO_NUMBER, Metric.COSINE_SIMILARITY, x, y);
  }

  /**
   * Returns one less the cosine of the angle between two arrays of one length, each taken in c
   * order.
   */
  public static double cosineDistance(INDArray x, INDArray y) {
    return BRIDGE.real(
        "cosineDistance", FormulaCommand.DISTANCE_TO_NUMBER, Metric.COSINE_DISTANCE, x, y);
  }

  /** Returns the Euclidean distance between two arrays of one length, each taken in c order. */
  public static double euclideanDistance(INDArray x, INDArray y) {
    return BRIDGE.real(
        "euclideanDistance", FormulaCommand.DISTANCE_TO_NUMBER, Metric.EUCLIDEAN, x, y);
  }

  /**
   * Returns the sum of the absolute differences between two arrays of one length, each taken in c
   * order.
   */
  public static double manhattanDistance(INDArray x, INDArray y) {
    return BRIDGE.real(
        "manhattanDistance", FormulaCommand.DISTANCE_TO_NUMBER, Metric.MANHATTAN, x, y);
  }

  /**
   * Returns the share of unequal elements between two arrays of one length, each taken in c order.
   */
  public static double hammingDistance(INDArray x, INDArray y) {
    return BRIDGE.real("hammingDistance", FormulaCommand.DISTANCE_TO_NUMBER, Metric.HAMMING, x, y);
  }

  /**
   * Returns the Jaccard distance, {@code 1 - sum(min) / sum(max)}, between two arrays of one
   * length, each taken in c order.
   */
  public static double jaccardDistance(INDArray x, INDArray y) {
    return BRIDGE.real("jaccardDistance", FormulaCommand.DISTANCE_TO_NUMBER, Metric.JACCARD, x, y);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the cosine of the angle between tensor i
   * of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allCosineSimilarities(INDArray x, INDArray y, int... dimensions) {
    return BRIDGE.array(
        "allCosineSimilarities",
        FormulaCommand.ALL_DISTANCES,
        Metric.COSINE_SIMILARITY,
        x,
        y,
        dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is one less the cosine of the angle between
   * tensor i of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allCosineDistances(INDArray x, INDArray y, int... dimensions) {
    return BRIDGE.array(
        "allCosineDistances",
        FormulaCommand.ALL_DISTANCES,
        Metric.COSINE_DISTANCE,
        x,
        y,
        dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the Euclidean distance between tensor i of
   * {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allEuclideanDistances(INDArray x, INDArray y, int... dimensions) {
    return BRIDGE.array(
        "allEuclideanDistances", FormulaCommand.ALL_DISTANCES, Metric.EUCLIDEAN, x, y, dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the sum of the absolute differences
   * between tensor i of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allManhattanDistances(INDArray x, INDArray y, int... dimensions) {
    return BRIDGE.array(
        "allManhattanDistances", FormulaCommand.ALL_DISTANCES, Metric.MANHATTAN, x, y, dimensions);
  }

  /** Divides {@code x} in place by its Euclidean length, unless that is 0, and returns it. */
  public static INDArray unitVec(INDArray x) {
    BRIDGE.run("unitVec", FormulaCommand.TO_UNIT_LENGTH, new Target(x));
    return x;
  }

  /**
   * Centres each column of {@code x} in place, divides it by its sample standard deviation plus
   * {@link Nd4j#EPS_THRESHOLD}, and returns {@code x}.
   */
  public static INDArray normalizeZeroMeanAndUnitVariance(INDArray x) {
    BRIDGE.run(
        "normalizeZeroMeanAndUnitVariance",
        FormulaCommand.NORMALIZE_COLUMNS,
        new Target(x),
        Nd4j.EPS_THRESHOLD);
    return x;
  }
}
