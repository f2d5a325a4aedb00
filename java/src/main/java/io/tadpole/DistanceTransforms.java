package io.tadpole;

import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.Metric;

/**
 * Distances between arrays, and scaling by what a whole array holds. Call these through {@link
 * Transforms}; this class only groups them.
 */
public abstract sealed class DistanceTransforms permits PairwiseTransforms {
  DistanceTransforms() {}

  /** Returns the cosine of the angle between two arrays of one length, each taken in c order. */
  public static double cosineSim(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("cosineSim", Metric.COSINE_SIMILARITY, x, y);
  }

  /**
   * Returns one less the cosine of the angle between two arrays of one length, each taken in c
   * order.
   */
  public static double cosineDistance(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("cosineDistance", Metric.COSINE_DISTANCE, x, y);
  }

  /** Returns the Euclidean distance between two arrays of one length, each taken in c order. */
  public static double euclideanDistance(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("euclideanDistance", Metric.EUCLIDEAN, x, y);
  }

  /**
   * Returns the sum of the absolute differences between two arrays of one length, each taken in c
   * order.
   */
  public static double manhattanDistance(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("manhattanDistance", Metric.MANHATTAN, x, y);
  }

  /**
   * Returns the share of unequal elements between two arrays of one length, each taken in c order.
   */
  public static double hammingDistance(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("hammingDistance", Metric.HAMMING, x, y);
  }

  /**
   * Returns the Jaccard distance, {@code 1 - sum(min) / sum(max)}, between two arrays of one
   * length, each taken in c order.
   */
  public static double jaccardDistance(INDArray x, INDArray y) {
    return FormulaCalls.distanceToNumber("jaccardDistance", Metric.JACCARD, x, y);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the cosine of the angle between tensor i
   * of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allCosineSimilarities(INDArray x, INDArray y, int... dimensions) {
    return FormulaCalls.allDistances(
        "allCosineSimilarities", Metric.COSINE_SIMILARITY, x, y, dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is one less the cosine of the angle between
   * tensor i of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allCosineDistances(INDArray x, INDArray y, int... dimensions) {
    return FormulaCalls.allDistances(
        "allCosineDistances", Metric.COSINE_DISTANCE, x, y, dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the Euclidean distance between tensor i of
   * {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allEuclideanDistances(INDArray x, INDArray y, int... dimensions) {
    return FormulaCalls.allDistances("allEuclideanDistances", Metric.EUCLIDEAN, x, y, dimensions);
  }

  /**
   * Returns a new matrix whose element {@code [i, j]} is the sum of the absolute differences
   * between tensor i of {@code x} and tensor j of {@code y} along {@code dimensions}.
   */
  public static INDArray allManhattanDistances(INDArray x, INDArray y, int... dimensions) {
    return FormulaCalls.allDistances("allManhattanDistances", Metric.MANHATTAN, x, y, dimensions);
  }

  /** Divides {@code x} in place by its Euclidean length, unless that is 0, and returns it. */
  public static INDArray unitVec(INDArray x) {
    return FormulaCalls.toUnitLength("unitVec", x);
  }

  /**
   * Centres each column of {@code x} in place, divides it by its sample standard deviation plus
   * {@link Nd4j#EPS_THRESHOLD}, and returns {@code x}.
   */
  public static INDArray normalizeZeroMeanAndUnitVariance(INDArray x) {
    return FormulaCalls.normalizeColumns("normalizeZeroMeanAndUnitVariance", x, Nd4j.EPS_THRESHOLD);
  }
}
