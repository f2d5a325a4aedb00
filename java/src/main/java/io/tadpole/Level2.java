package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Multiplication;
import java.util.Arrays;

/**
 * BLAS's operations on a dense matrix and vectors, with the letters of {@link Level3}. A vector has
 * rank 1, or is one row or one column.
 */
public final class Level2 {
  Level2() {}

  /** Sets {@code y} to {@code alpha a x + beta y}. */
  public void gemv(
      char order, char transA, double alpha, INDArray a, INDArray x, double beta, INDArray y) {
    Multiplication options =
        Multiplying.transposing(Factoring.isTransposed("gemv", transA), false, false);
    LinalgCalls.multiplyAdd("gemv", options, a, column("gemv", x), y, alpha, beta);
  }

  /** Adds {@code alpha x yᵀ} to {@code a}. */
  public void ger(char order, double alpha, INDArray x, INDArray y, INDArray a) {
    LinalgCalls.multiplyAdd(
        "ger",
        Multiplying.transposing(false, true, false),
        column("ger", x),
        column("ger", y),
        a,
        alpha,
        1);
  }

  /**
   * Sets {@code y} to {@code alpha a x + beta y}, for the symmetric matrix that has one triangle of
   * {@code a}.
   */
  public void symv(
      char order, char uplo, double alpha, INDArray a, INDArray x, double beta, INDArray y) {
    Level3.symmetricProduct("symv", 'L', uplo, alpha, a, column("symv", x), beta, y);
  }

  /**
   * Adds {@code alpha x xᵀ} to one triangle of {@code a}. The size comes from the arrays, so {@code
   * n} is ignored.
   */
  public void syr(char order, char uplo, int n, double alpha, INDArray x, INDArray a) {
    Level3.rankUpdate("syr", uplo, 'N', alpha / 2, column("syr", x), column("syr", x), 1, a);
  }

  /** Adds {@code alpha (x yᵀ + y xᵀ)} to one triangle of {@code a}. */
  public void syr2(char order, char uplo, double alpha, INDArray x, INDArray y, INDArray a) {
    Level3.rankUpdate("syr2", uplo, 'N', alpha, column("syr2", x), column("syr2", y), 1, a);
  }

  /** Replaces {@code x} with {@code t x}, for a triangle {@code t} of {@code a}. */
  public void trmv(char order, char uplo, char transA, char diag, INDArray a, INDArray x) {
    Level3.triangularProduct("trmv", 'L', uplo, transA, diag, 1, a, column("trmv", x), x);
  }

  /**
   * Replaces {@code x} with the solution of {@code t solution = x}, for a triangle {@code t} of
   * {@code a}.
   */
  public void trsv(char order, char uplo, char transA, char diag, INDArray a, INDArray x) {
    Level3.triangularSolution("trsv", 'L', uplo, transA, diag, 1, a, column("trsv", x));
  }

  /** Returns the view of a vector as one column. */
  private static INDArray column(String op, INDArray vector) {
    if (!Bridge.required(op, vector).isVectorOrScalar() && !vector.isEmpty()) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          op,
          "the shape " + Arrays.toString(vector.shape()) + " is not that of a vector.");
    }
    return Layouts.reshaped(op, vector, vector.length(), 1);
  }
}
