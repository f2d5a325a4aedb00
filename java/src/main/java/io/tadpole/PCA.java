package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Moments;
import io.tadpole.internal.call.Multiplication;
import io.tadpole.internal.call.Spectrum;

/**
 * Principal component analysis of a data set with one example in each row. No method changes its
 * arguments.
 *
 * <p>Components are columns, the one of most variance first, and each is signed so that its element
 * of largest magnitude is positive.
 */
public final class PCA {
  private final INDArray covarianceMatrix;
  private final INDArray mean;
  private final INDArray eigenvectors;
  private final INDArray eigenvalues;

  /** Analyses {@code dataset}. */
  public PCA(INDArray dataset) {
    Moments moments = LinalgCalls.covariance("PCA", dataset);
    covarianceMatrix = moments.covariance();
    mean = moments.mean();
    Spectrum components = LinalgCalls.principalComponents("PCA", covarianceMatrix);
    eigenvectors = components.vectors();
    eigenvalues = components.values();
  }

  /**
   * Returns the covariance of the features, divided by the number of examples. It is not a copy.
   */
  public INDArray getCovarianceMatrix() {
    return covarianceMatrix;
  }

  /** Returns the mean of each feature. It is not a copy. */
  public INDArray getMean() {
    return mean;
  }

  /** Returns the components, as columns. It is not a copy. */
  public INDArray getEigenvectors() {
    return eigenvectors;
  }

  /**
   * Returns the <b>reciprocal</b> of each component's variance, as ND4J does. It is not a copy.
   *
   * <p>For NumPy's answer, use {@code Np.linalg.eigvalsh}: see "For NumPy users" in the manual.
   */
  public INDArray getEigenvalues() {
    return eigenvalues;
  }

  /**
   * Returns, as a new array, the first components whose standard deviations add up to the share
   * {@code variance} of the total. They hold at least that share of the variance.
   */
  public INDArray reducedBasis(double variance) {
    return LinalgCalls.reducedBasis("reducedBasis", eigenvectors, eigenvalues, variance);
  }

  /**
   * Returns the coordinates of each row of {@code data} along all the components, as a new array.
   */
  public INDArray convertToComponents(INDArray data) {
    return Caller.as(
        "convertToComponents",
        () -> {
          try (INDArray centred = Bridge.required("convertToComponents", data).sub(mean)) {
            return LinalgCalls.multiply(
                "convertToComponents", Multiplying.STACKS, centred, eigenvectors);
          }
        });
  }

  /** Undoes {@link #convertToComponents}, and returns a new array. */
  public INDArray convertBackToFeatures(INDArray data) {
    return Caller.as(
        "convertBackToFeatures",
        () -> {
          Multiplication options = new Multiplication(true, false, true, false);
          return LinalgCalls.multiply("convertBackToFeatures", options, data, eigenvectors)
              .addi(mean);
        });
  }

  /**
   * Returns the share of the squared distance from {@code data} to the mean that lies along the
   * first {@code dimensions} components.
   */
  public double estimateVariance(INDArray data, int dimensions) {
    return Caller.as(
        "estimateVariance",
        () -> {
          try (INDArray coordinates = convertToComponents(data)) {
            INDArray leading = coordinates.narrow(-1, 0, dimensions);
            return MatrixTransforms.dot(leading, leading).getDouble(0)
                / MatrixTransforms.dot(coordinates, coordinates).getDouble(0);
          }
        });
  }

  /**
   * Returns a new array of {@code count} rows from the normal distribution with the data set's mean
   * and covariance.
   */
  public INDArray generateGaussianSamples(long count) {
    return Caller.as(
        "generateGaussianSamples",
        () -> {
          try (INDArray coordinates = Nd4j.randn(mean.dataType(), count, mean.length())) {
            return convertBackToFeatures(coordinates.divi(Transforms.sqrt(eigenvalues)));
          }
        });
  }

  /**
   * Returns the coordinates of the rows of {@code a} along its first {@code dimensions} components,
   * as a new array. If {@code normalize} is set the rows' mean is subtracted first.
   */
  public static INDArray pca(INDArray a, int dimensions, boolean normalize) {
    return LinalgCalls.principalAxesByCount("pca", a, normalize, dimensions, true);
  }

  /**
   * Returns the coordinates of the rows of {@code a} along the components of {@link
   * #pca_factor(INDArray, double, boolean)}, as a new array.
   */
  public static INDArray pca(INDArray a, double variance, boolean normalize) {
    return LinalgCalls.principalAxesByShare("pca", a, normalize, variance, true);
  }

  /**
   * Returns the first {@code dimensions} components of {@code a} as a new array. If {@code
   * normalize} is set the rows' mean is subtracted first.
   */
  public static INDArray pca_factor(INDArray a, int dimensions, boolean normalize) {
    return LinalgCalls.principalAxesByCount("pca_factor", a, normalize, dimensions, false);
  }

  /**
   * Returns, as a new array, the first components of {@code a} whose singular values' square roots
   * add up to the share {@code variance} of the total, as ND4J counts. They hold at least that
   * share of the variance.
   */
  public static INDArray pca_factor(INDArray a, double variance, boolean normalize) {
    return LinalgCalls.principalAxesByShare("pca_factor", a, normalize, variance, false);
  }

  /** Returns the {@link #reducedBasis} of {@code dataset}, as a new array. */
  public static INDArray pca2(INDArray dataset, double variance) {
    return Caller.as("pca2", () -> new PCA(dataset).reducedBasis(variance));
  }

  /**
   * Returns new arrays of {@code {covariance, mean}}. The covariance is divided by the number of
   * examples.
   */
  public static INDArray[] covarianceMatrix(INDArray dataset) {
    Moments moments = LinalgCalls.covariance("covarianceMatrix", dataset);
    return new INDArray[] {moments.covariance(), moments.mean()};
  }

  /**
   * Returns new arrays of the components of a covariance matrix and of the reciprocals of their
   * variances.
   */
  public static INDArray[] principalComponents(INDArray covariance) {
    Spectrum components = LinalgCalls.principalComponents("principalComponents", covariance);
    return new INDArray[] {components.vectors(), components.values()};
  }
}
