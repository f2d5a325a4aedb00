package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Spectrum;

/**
 * Eigenvalues, by the conventions of {@link NDLinalg}. {@link Decompositions} has forms that
 * overwrite nothing.
 */
public final class Eigen {
  private static final String SYMMETRIC = "symmetricGeneralizedEigenvalues";

  private Eigen() {}

  /**
   * Returns the ascending eigenvalues of a symmetric matrix as a new array, and <b>overwrites
   * {@code a}</b> with the eigenvectors, as columns.
   *
   * <p>For NumPy's answer, use {@code Np.linalg.eigh}: see "For NumPy users" in the manual.
   */
  public static INDArray symmetricGeneralizedEigenvalues(INDArray a) {
    return symmetricGeneralizedEigenvalues(a, true);
  }

  /**
   * Returns the ascending eigenvalues of a symmetric matrix as a new array. If {@code
   * calculateVectors} is set it overwrites {@code a} with the eigenvectors, as columns.
   */
  public static INDArray symmetricGeneralizedEigenvalues(INDArray a, boolean calculateVectors) {
    return Factoring.symmetricEigenvalues(SYMMETRIC, a, null, calculateVectors ? a : null);
  }

  /**
   * Returns the ascending {@code λ} of {@code a v = λ b v} as a new array, and <b>overwrites {@code
   * a}</b> with the {@code v}, as columns.
   */
  public static INDArray symmetricGeneralizedEigenvalues(INDArray a, INDArray b) {
    return symmetricGeneralizedEigenvalues(a, b, true);
  }

  /**
   * Returns the ascending {@code λ} of {@code a v = λ b v} as a new array, for a symmetric {@code
   * a} and a positive definite {@code b}. If {@code calculateVectors} is set it overwrites {@code
   * a} with the {@code v}, as columns.
   */
  public static INDArray symmetricGeneralizedEigenvalues(
      INDArray a, INDArray b, boolean calculateVectors) {
    return Factoring.symmetricEigenvalues(
        SYMMETRIC, a, Bridge.required(SYMMETRIC, b), calculateVectors ? a : null);
  }

  /** Returns the {@code {values, vectors}} of {@link Decompositions#eigen}, as new arrays. */
  public static INDArray[] eig(INDArray a) {
    Spectrum spectrum = LinalgCalls.eigen("eig", a);
    return new INDArray[] {spectrum.values(), spectrum.vectors()};
  }
}
