package io.tadpole;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Multiplication;
import io.tadpole.internal.call.QrFactors;

/**
 * Linear algebra, as {@link Nd4j#linalg()} gives it. Every method returns new arrays and leaves its
 * operands alone. {@link Decompositions} returns the factors that these signatures have no room
 * for.
 *
 * <p>A matrix may be a stack of them, in the last two axes; the other axes of two operands
 * broadcast. A right-hand side of rank 1 is one column. Solutions and decompositions are computed
 * in DOUBLE and returned in the operands' floating-point type, or in the default one for integers.
 *
 * <p>A matrix that is singular, not symmetric or not positive definite where it has to be, or that
 * holds NaN or an infinity, is an {@link ND4JIllegalStateException} that says so.
 */
public final class NDLinalg {
  /** Makes the namespace, which has no state. */
  public NDLinalg() {}

  /**
   * Returns the lower triangular {@code l} of {@code input = l lᵀ}, for a symmetric positive
   * definite matrix.
   */
  public INDArray cholesky(INDArray input) {
    return LinalgCalls.cholesky("cholesky", input);
  }

  /**
   * Returns the shortest {@code x} that minimises {@code |matrix x - rhs|² + regularizer |x|²}. The
   * matrix may have any shape and rank.
   */
  public INDArray lstsq(INDArray matrix, INDArray rhs, double regularizer) {
    return LinalgCalls.leastSquares("lstsq", matrix, rhs, regularizer);
  }

  /**
   * Returns {@link #lstsq(INDArray, INDArray, double)}. {@code fast} changes nothing: the stable
   * method is always used.
   */
  public INDArray lstsq(INDArray matrix, INDArray rhs, double regularizer, boolean fast) {
    return lstsq(matrix, rhs, regularizer);
  }

  /**
   * Returns L, without its diagonal of ones, and U in one matrix. {@link Decompositions#lu} gives
   * the order of the rows too.
   */
  public INDArray lu(INDArray input) {
    return LinalgCalls.lu("lu", input).factors();
  }

  /** Returns the thin {@code {q, r}}. */
  public INDArray[] qr(INDArray input) {
    return qr(input, false);
  }

  /**
   * Returns {@code {q, r}}, with a square {@code q} if {@code full} is set. The diagonal of {@code
   * r} is not negative.
   */
  public INDArray[] qr(INDArray input, boolean full) {
    QrFactors factors = LinalgCalls.qr("qr", input, full);
    return new INDArray[] {factors.q(), factors.r()};
  }

  /**
   * Returns the singular values, descending, whatever the flags say. {@link
   * Decompositions#svd(INDArray)} gives the vectors too.
   */
  public INDArray svd(INDArray input, boolean fullUV, boolean computeUV) {
    return LinalgCalls.singularValues("svd", input);
  }

  /**
   * Returns {@link #svd(INDArray, boolean, boolean)}. The engine chooses its own method, so {@code
   * switchNum} changes nothing.
   */
  public INDArray svd(INDArray input, boolean fullUV, boolean computeUV, int switchNum) {
    return svd(input, fullUV, computeUV);
  }

  /** Returns the {@code {values, vectors}} of {@link Decompositions#eigen}. */
  public INDArray[] eig(INDArray input) {
    return Eigen.eig(input);
  }

  /** Returns the {@code x} of {@code matrix x = rhs}, for a square matrix. */
  public INDArray solve(INDArray matrix, INDArray rhs) {
    return solve(matrix, rhs, false);
  }

  /**
   * Returns the {@code x} of {@code matrix x = rhs}, or of {@code matrixᵀ x = rhs} if {@code
   * adjoint} is set.
   */
  public INDArray solve(INDArray matrix, INDArray rhs, boolean adjoint) {
    return LinalgCalls.solve("solve", Factoring.oriented("solve", matrix, adjoint), rhs);
  }

  /**
   * Returns the {@code x} of {@code t x = rhs}, or of {@code tᵀ x = rhs} if {@code adjoint} is set,
   * where {@code t} is the lower or the upper triangle of the matrix. The other triangle is
   * ignored.
   */
  public INDArray triangularSolve(INDArray matrix, INDArray rhs, boolean lower, boolean adjoint) {
    String op = "triangularSolve";
    return LinalgCalls.triangularSolve(
        op, Factoring.oriented(op, matrix, adjoint), rhs, lower != adjoint, false);
  }

  /** Returns the inverse of a square matrix. */
  public INDArray matrixInverse(INDArray input) {
    return LinalgCalls.inverse("matrixInverse", input);
  }

  /** Returns the determinant of a square matrix, with rank 0. */
  public INDArray matrixDeterminant(INDArray input) {
    return LinalgCalls.determinant("matrixDeterminant", input);
  }

  /**
   * Returns the logarithm of the determinant, which must be positive and may be far outside the
   * range of a DOUBLE.
   */
  public INDArray logdet(INDArray input) {
    return LinalgCalls.logDeterminant("logdet", input);
  }

  /** Returns {@link Nd4j#matmul(INDArray, INDArray)}. */
  public INDArray matmul(INDArray a, INDArray b) {
    return LinalgCalls.multiply("matmul", Multiplying.STACKS, a, b);
  }

  /** Returns {@link Nd4j#matmul(INDArray, INDArray)}. */
  public INDArray mmul(INDArray x, INDArray y) {
    return mmul(x, y, false, false, false);
  }

  /** Returns {@link Nd4j#matmul(INDArray, INDArray, boolean, boolean, boolean)}. */
  public INDArray mmul(
      INDArray x, INDArray y, boolean transposeX, boolean transposeY, boolean transposeZ) {
    return LinalgCalls.multiply(
        "mmul", new Multiplication(true, transposeX, transposeY, transposeZ), x, y);
  }

  /** Returns {@link Transforms#cross}. */
  public INDArray cross(INDArray a, INDArray b) {
    return MatrixTransforms.cross(a, b);
  }

  /**
   * Returns, as the only element, a copy that keeps so many diagonals below and above the main one
   * and is zero elsewhere. A negative count keeps all on its side.
   */
  public INDArray[] matrixBandPart(INDArray input, int minLower, int maxUpper) {
    return new INDArray[] {LinalgCalls.band("matrixBandPart", input, minLower, maxUpper)};
  }

  /** Returns {@link Nd4j#diag}: the diagonal matrix of a vector, or the diagonal of a matrix. */
  public INDArray diag(INDArray input) {
    return Nd4j.diag(input);
  }

  /** Returns {@link NDMath#diagPart}. */
  public INDArray diag_part(INDArray input) {
    return FormulaCalls.diagonalPart("diag_part", input);
  }

  /** Returns a FLOAT matrix with ones on and below the main diagonal, and zeros above it. */
  public INDArray tri(int rows, int columns) {
    return tri(DataType.FLOAT, rows, columns, 0);
  }

  /**
   * Returns a matrix with ones on and below the diagonal that is {@code diagonal} above the main
   * one, and zeros elsewhere.
   */
  public INDArray tri(DataType type, int rows, int columns, int diagonal) {
    return ArrangeCalls.tri("tri", type, new long[] {rows, columns}, diagonal);
  }

  /** Returns a copy with zeros below the main diagonal. */
  public INDArray triu(INDArray input) {
    return triu(input, 0);
  }

  /** Returns a copy with zeros below the diagonal that is {@code diagonal} above the main one. */
  public INDArray triu(INDArray input, int diagonal) {
    return Nd4j.triu(input, diagonal);
  }
}
