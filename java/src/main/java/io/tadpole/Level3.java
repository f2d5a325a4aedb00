package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.LinalgCalls;

/**
 * BLAS's operations on matrices, which may be any views. The letters may be in either case:
 *
 * <ul>
 *   <li>{@code order} is ignored, since each array knows its own;
 *   <li>{@code trans} is {@code 'N'}, or {@code 'T'} or {@code 'C'} to transpose that operand;
 *   <li>{@code uplo} is {@code 'L'} or {@code 'U'}, for the lower or the upper triangle;
 *   <li>{@code side} is {@code 'L'} or {@code 'R'}, where {@code a} stands in the product;
 *   <li>{@code diag} is {@code 'N'}, or {@code 'U'} to count the diagonal as ones.
 * </ul>
 */
public final class Level3 {
  Level3() {}

  /** Sets {@code c} to {@code alpha a b + beta c}. */
  public void gemm(
      char order,
      char transA,
      char transB,
      double alpha,
      INDArray a,
      INDArray b,
      double beta,
      INDArray c) {
    gemm(
        a,
        b,
        c,
        Factoring.isTransposed("gemm", transA),
        Factoring.isTransposed("gemm", transB),
        alpha,
        beta);
  }

  /** Sets {@code c} to {@code alpha a b + beta c}. */
  public void gemm(
      INDArray a,
      INDArray b,
      INDArray c,
      boolean transposeA,
      boolean transposeB,
      double alpha,
      double beta) {
    LinearAlgebra.gemm(a, b, c, transposeA, transposeB, alpha, beta);
  }

  /**
   * Sets {@code c} to {@code alpha a b + beta c}, for the symmetric matrix that has one triangle of
   * {@code a}.
   */
  public void symm(
      char order,
      char side,
      char uplo,
      double alpha,
      INDArray a,
      INDArray b,
      double beta,
      INDArray c) {
    symmetricProduct("symm", side, uplo, alpha, a, b, beta, c);
  }

  /** Sets one triangle of {@code c} to that of {@code alpha a aᵀ + beta c}. */
  public void syrk(
      char order, char uplo, char trans, double alpha, INDArray a, double beta, INDArray c) {
    rankUpdate("syrk", uplo, trans, alpha / 2, a, a, beta, c);
  }

  /** Sets one triangle of {@code c} to that of {@code alpha (a bᵀ + b aᵀ) + beta c}. */
  public void syr2k(
      char order,
      char uplo,
      char trans,
      double alpha,
      INDArray a,
      INDArray b,
      double beta,
      INDArray c) {
    rankUpdate("syr2k", uplo, trans, alpha, a, b, beta, c);
  }

  /**
   * Sets {@code c}, which may be {@code b}, to {@code alpha t b}, for a triangle {@code t} of
   * {@code a}.
   */
  public void trmm(
      char order,
      char side,
      char uplo,
      char transA,
      char diag,
      double alpha,
      INDArray a,
      INDArray b,
      INDArray c) {
    triangularProduct("trmm", side, uplo, transA, diag, alpha, a, b, c);
  }

  /**
   * Replaces {@code b} with the {@code x} of {@code t x = alpha b}, for a triangle {@code t} of
   * {@code a}.
   */
  public void trsm(
      char order,
      char side,
      char uplo,
      char transA,
      char diag,
      double alpha,
      INDArray a,
      INDArray b) {
    triangularSolution("trsm", side, uplo, transA, diag, alpha, a, b);
  }

  static void symmetricProduct(
      String op,
      char side,
      char uplo,
      double alpha,
      INDArray a,
      INDArray b,
      double beta,
      INDArray c) {
    try (INDArray symmetric = Factoring.mirrored(op, uplo, a)) {
      productOnSide(op, side, alpha, symmetric, b, beta, c);
    }
  }

  static void rankUpdate(
      String op,
      char uplo,
      char trans,
      double alpha,
      INDArray a,
      INDArray b,
      double beta,
      INDArray c) {
    boolean transposed = Factoring.isTransposed(op, trans);
    LinalgCalls.rankUpdate(
        op,
        Factoring.oriented(op, a, transposed),
        Factoring.oriented(op, b, transposed),
        c,
        Factoring.isLower(op, uplo),
        alpha,
        beta);
  }

  static void triangularProduct(
      String op,
      char side,
      char uplo,
      char transA,
      char diag,
      double alpha,
      INDArray a,
      INDArray b,
      INDArray c) {
    try (INDArray triangle =
        LinalgCalls.triangle(op, a, Factoring.isLower(op, uplo), Factoring.isUnit(op, diag))) {
      productOnSide(
          op,
          side,
          alpha,
          Factoring.oriented(op, triangle, Factoring.isTransposed(op, transA)),
          b,
          0,
          c);
    }
  }

  static void triangularSolution(
      String op,
      char side,
      char uplo,
      char transA,
      char diag,
      double alpha,
      INDArray a,
      INDArray b) {
    // x t = b is the transpose of tᵀ xᵀ = bᵀ.
    boolean onRight = !Factoring.isLeft(op, side);
    boolean transposed = Factoring.isTransposed(op, transA) != onRight;
    INDArray sides = Factoring.oriented(op, b, onRight);
    INDArray x =
        LinalgCalls.triangularSolve(
            op,
            Factoring.oriented(op, a, transposed),
            sides,
            Factoring.isLower(op, uplo) != transposed,
            Factoring.isUnit(op, diag));
    Factoring.deliver(op, Engine.binary(op, BinaryOp.MUL, x, alpha, x), sides);
  }

  private static void productOnSide(
      String op, char side, double alpha, INDArray a, INDArray b, double beta, INDArray c) {
    boolean onLeft = Factoring.isLeft(op, side);
    LinalgCalls.multiplyAdd(op, Multiplying.PLAIN, onLeft ? a : b, onLeft ? b : a, c, alpha, beta);
  }
}
