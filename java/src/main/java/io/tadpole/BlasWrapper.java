package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LinalgCalls;

/** BLAS's and LAPACK's operations on arrays, as {@link Nd4j#getBlasWrapper()} gives them. */
public final class BlasWrapper {
  static final BlasWrapper INSTANCE = new BlasWrapper();

  private final Level1 level1 = new Level1();
  private final Level2 level2 = new Level2();
  private final Level3 level3 = new Level3();
  private final Lapack lapack = new Lapack();

  private BlasWrapper() {}

  /** Returns the operations on vectors. */
  public Level1 level1() {
    return level1;
  }

  /** Returns the operations on a matrix and vectors. */
  public Level2 level2() {
    return level2;
  }

  /** Returns the operations on matrices. */
  public Level3 level3() {
    return level3;
  }

  /** Returns the decompositions. */
  public Lapack lapack() {
    return lapack;
  }

  /** Adds {@code alpha x} to {@code y}, and returns {@code y}. */
  public INDArray axpy(double alpha, INDArray x, INDArray y) {
    return LinalgCalls.axpy("axpy", alpha, x, y);
  }

  /** Adds {@code alpha x} to {@code y}, and returns {@code y}. */
  public INDArray axpy(Number alpha, INDArray x, INDArray y) {
    return axpy(Bridge.required("axpy", alpha).doubleValue(), x, y);
  }

  /** Multiplies {@code x} by {@code alpha} in place, and returns {@code x}. */
  public INDArray scal(double alpha, INDArray x) {
    level1.scal(Bridge.required("scal", x).length(), alpha, x);
    return x;
  }

  /** Exchanges the elements of {@code x} and {@code y}, and returns {@code y}. */
  public INDArray swap(INDArray x, INDArray y) {
    level1.swap(x, y);
    return y;
  }

  /** Copies the elements of {@code x} to {@code y}, and returns {@code y}. */
  public INDArray copy(INDArray x, INDArray y) {
    level1.copy(x, y);
    return y;
  }

  /** Returns the sum of the products of the elements, paired in c order. */
  public double dot(INDArray x, INDArray y) {
    return LinalgCalls.dotToNumber("dot", x, y);
  }

  /** Returns the Euclidean length. */
  public double nrm2(INDArray x) {
    return level1.nrm2(x);
  }

  /** Returns the sum of the magnitudes. */
  public double asum(INDArray x) {
    return level1.asum(x);
  }

  /** Returns the index, from 0, of the first element of the largest magnitude. */
  public int iamax(INDArray x) {
    return level1.iamax(x);
  }

  /** Sets {@code y} to {@code alpha a x + beta y}, and returns {@code y}. */
  public INDArray gemv(double alpha, INDArray a, INDArray x, double beta, INDArray y) {
    level2.gemv('c', 'N', alpha, a, x, beta, y);
    return y;
  }

  /** Sets {@code y} to {@code alpha a x + beta y}, and returns {@code y}. */
  public INDArray gemv(Number alpha, INDArray a, INDArray x, double beta, INDArray y) {
    return gemv(Bridge.required("gemv", alpha).doubleValue(), a, x, beta, y);
  }

  /** Adds {@code alpha x yᵀ} to {@code a}, and returns {@code a}. */
  public INDArray ger(double alpha, INDArray x, INDArray y, INDArray a) {
    level2.ger('c', alpha, x, y, a);
    return a;
  }

  /** Adds {@code alpha x yᵀ} to {@code a}, and returns {@code a}. */
  public INDArray ger(Number alpha, INDArray x, INDArray y, INDArray a) {
    return ger(Bridge.required("ger", alpha).doubleValue(), x, y, a);
  }

  /** Runs {@link Lapack#syev}. */
  public int syev(char jobz, char uplo, INDArray a, INDArray values) {
    return lapack.syev(jobz, uplo, a, values);
  }
}
