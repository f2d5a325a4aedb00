// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/** The linear algebra of a graph, on matrices or stacks of them. See {@code SameDiff.linalg()}. */
public final class SDLinalg {
  private final SameDiff graph;

  SDLinalg(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns a new variable of the lower Cholesky factor of each symmetric, positive definite
   * matrix. Its gradient is symmetric.
   */
  public SDVariable cholesky(SDVariable x) {
    return cholesky((String) null, x);
  }

  /**
   * Returns a new variable of the lower Cholesky factor of each symmetric, positive definite
   * matrix. Its gradient is symmetric. It is called {@code name}.
   */
  public SDVariable cholesky(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cholesky", new Operation.Cholesky()), x);
  }

  /**
   * Returns a new variable of the cross products of the vectors of three elements along the last
   * axis.
   */
  public SDVariable cross(SDVariable x, SDVariable y) {
    return cross((String) null, x, y);
  }

  /**
   * Returns a new variable of the cross products of the vectors of three elements along the last
   * axis. It is called {@code name}.
   */
  public SDVariable cross(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("cross", new Operation.Cross()), x, y);
  }

  /**
   * Returns a new variable of a matrix with the vector {@code x} on its diagonal, or the diagonal
   * of the matrix {@code x}. A row or a column counts as a vector.
   */
  public SDVariable diag(SDVariable x) {
    return diag((String) null, x);
  }

  /**
   * Returns a new variable of a matrix with the vector {@code x} on its diagonal, or the diagonal
   * of the matrix {@code x}. A row or a column counts as a vector. It is called {@code name}.
   */
  public SDVariable diag(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("diag", new Operation.Diag()), x);
  }

  /** Returns a new variable of the elements whose first half of indices equals the second half. */
  public SDVariable diag_part(SDVariable x) {
    return diag_part((String) null, x);
  }

  /**
   * Returns a new variable of the elements whose first half of indices equals the second half. It
   * is called {@code name}.
   */
  public SDVariable diag_part(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("diag_part", new Operation.DiagPart()), x);
  }

  /**
   * Returns new variables of the eigenvalues of each matrix and its eigenvectors, as columns. A
   * last axis holds the real and the imaginary part. They have no gradient.
   */
  public SDVariable[] eig(SDVariable x) {
    return eig((String[]) null, x);
  }

  /**
   * Returns new variables of the eigenvalues of each matrix and its eigenvectors, as columns. A
   * last axis holds the real and the imaginary part. They have no gradient. {@code name} has a name
   * for each.
   */
  public SDVariable[] eig(String @Nullable [] name, SDVariable x) {
    return graph.applyAll(name, new Node("eig", new Operation.Eig()), x);
  }

  /**
   * Returns a new variable of the logarithm of each matrix's determinant, which does not overflow.
   */
  public SDVariable logdet(SDVariable x) {
    return logdet((String) null, x);
  }

  /**
   * Returns a new variable of the logarithm of each matrix's determinant, which does not overflow.
   * It is called {@code name}.
   */
  public SDVariable logdet(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("logdet", new Operation.Logdet()), x);
  }

  /**
   * Returns a new variable of the {@code x} that makes {@code |matrix x - rhs|^2 + regularizer
   * |x|^2} least. {@code fast} makes no difference. The gradient needs a matrix of full rank, or a
   * regularizer. {@code fast} is true.
   */
  public SDVariable lstsq(SDVariable matrix, SDVariable rhs, double regularizer) {
    return lstsq((String) null, matrix, rhs, regularizer);
  }

  /**
   * Returns a new variable of the {@code x} that makes {@code |matrix x - rhs|^2 + regularizer
   * |x|^2} least. {@code fast} makes no difference. The gradient needs a matrix of full rank, or a
   * regularizer. {@code fast} is true. It is called {@code name}.
   */
  public SDVariable lstsq(
      @Nullable String name, SDVariable matrix, SDVariable rhs, double regularizer) {
    return graph.apply(
        name, new Node("lstsq", new Operation.Lstsq(regularizer, true)), matrix, rhs);
  }

  /**
   * Returns a new variable of the {@code x} that makes {@code |matrix x - rhs|^2 + regularizer
   * |x|^2} least. {@code fast} makes no difference. The gradient needs a matrix of full rank, or a
   * regularizer.
   */
  public SDVariable lstsq(SDVariable matrix, SDVariable rhs, double regularizer, boolean fast) {
    return lstsq((String) null, matrix, rhs, regularizer, fast);
  }

  /**
   * Returns a new variable of the {@code x} that makes {@code |matrix x - rhs|^2 + regularizer
   * |x|^2} least. {@code fast} makes no difference. The gradient needs a matrix of full rank, or a
   * regularizer. It is called {@code name}.
   */
  public SDVariable lstsq(
      @Nullable String name, SDVariable matrix, SDVariable rhs, double regularizer, boolean fast) {
    return graph.apply(
        name, new Node("lstsq", new Operation.Lstsq(regularizer, fast)), matrix, rhs);
  }

  /**
   * Returns a new variable of l and U of each matrix, with row exchanges, packed into one. It has
   * no gradient.
   */
  public SDVariable lu(SDVariable x) {
    return lu((String) null, x);
  }

  /**
   * Returns a new variable of l and U of each matrix, with row exchanges, packed into one. It has
   * no gradient. It is called {@code name}.
   */
  public SDVariable lu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("lu", new Operation.Lu()), x);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public SDVariable matmul(SDVariable x, SDVariable y) {
    return matmul((String) null, x, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}. It is called {@code name}.
   */
  public SDVariable matmul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("matmul", new Operation.Mmul()), x, y);
  }

  /**
   * Returns new variables of the matrices of {@code x} with only {@code below} diagonals under the
   * main one and {@code above} over it. A negative count keeps all. There is one result.
   */
  public SDVariable[] matrixBandPart(SDVariable x, int below, int above) {
    return matrixBandPart((String[]) null, x, below, above);
  }

  /**
   * Returns new variables of the matrices of {@code x} with only {@code below} diagonals under the
   * main one and {@code above} over it. A negative count keeps all. There is one result. {@code
   * name} has a name for each.
   */
  public SDVariable[] matrixBandPart(String @Nullable [] name, SDVariable x, int below, int above) {
    return graph.applyAll(
        name, new Node("matrixBandPart", new Operation.MatrixBandPart(below, above)), x);
  }

  /** Returns a new variable of the determinant of each matrix. */
  public SDVariable matrixDeterminant(SDVariable x) {
    return matrixDeterminant((String) null, x);
  }

  /** Returns a new variable of the determinant of each matrix. It is called {@code name}. */
  public SDVariable matrixDeterminant(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("matrixDeterminant", new Operation.MatrixDeterminant()), x);
  }

  /** Returns a new variable of the inverse of each matrix. */
  public SDVariable matrixInverse(SDVariable x) {
    return matrixInverse((String) null, x);
  }

  /** Returns a new variable of the inverse of each matrix. It is called {@code name}. */
  public SDVariable matrixInverse(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("matrixInverse", new Operation.MatrixInverse()), x);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public SDVariable mmul(SDVariable x, SDVariable y) {
    return mmul((String) null, x, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}. It is called {@code name}.
   */
  public SDVariable mmul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("mmul", new Operation.Mmul()), x, y);
  }

  /**
   * Returns a new variable of the matrix product, with the last two axes of either factor or of the
   * result exchanged.
   */
  public SDVariable mmul(
      SDVariable x, SDVariable y, boolean transposeX, boolean transposeY, boolean transposeResult) {
    return mmul((String) null, x, y, transposeX, transposeY, transposeResult);
  }

  /**
   * Returns a new variable of the matrix product, with the last two axes of either factor or of the
   * result exchanged. It is called {@code name}.
   */
  public SDVariable mmul(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) {
    return graph.apply(
        name,
        new Node("mmul", new Operation.TurnedProduct(transposeX, transposeY, transposeResult)),
        x,
        y);
  }

  /**
   * Returns new variables of q and R of each matrix. Q is square if {@code full} is set, and a tall
   * matrix then has no gradient. {@code full} is false.
   */
  public SDVariable[] qr(SDVariable x) {
    return qr((String[]) null, x);
  }

  /**
   * Returns new variables of q and R of each matrix. Q is square if {@code full} is set, and a tall
   * matrix then has no gradient. {@code full} is false. {@code name} has a name for each.
   */
  public SDVariable[] qr(String @Nullable [] name, SDVariable x) {
    return graph.applyAll(name, new Node("qr", new Operation.Qr(false)), x);
  }

  /**
   * Returns new variables of q and R of each matrix. Q is square if {@code full} is set, and a tall
   * matrix then has no gradient.
   */
  public SDVariable[] qr(SDVariable x, boolean full) {
    return qr((String[]) null, x, full);
  }

  /**
   * Returns new variables of q and R of each matrix. Q is square if {@code full} is set, and a tall
   * matrix then has no gradient. {@code name} has a name for each.
   */
  public SDVariable[] qr(String @Nullable [] name, SDVariable x, boolean full) {
    return graph.applyAll(name, new Node("qr", new Operation.Qr(full)), x);
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs}, or with {@code adjoint} that
   * for the matrix's transpose. {@code adjoint} is false.
   */
  public SDVariable solve(SDVariable matrix, SDVariable rhs) {
    return solve((String) null, matrix, rhs);
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs}, or with {@code adjoint} that
   * for the matrix's transpose. {@code adjoint} is false. It is called {@code name}.
   */
  public SDVariable solve(@Nullable String name, SDVariable matrix, SDVariable rhs) {
    return graph.apply(name, new Node("solve", new Operation.Solve(false)), matrix, rhs);
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs}, or with {@code adjoint} that
   * for the matrix's transpose.
   */
  public SDVariable solve(SDVariable matrix, SDVariable rhs, boolean adjoint) {
    return solve((String) null, matrix, rhs, adjoint);
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs}, or with {@code adjoint} that
   * for the matrix's transpose. It is called {@code name}.
   */
  public SDVariable solve(
      @Nullable String name, SDVariable matrix, SDVariable rhs, boolean adjoint) {
    return graph.apply(name, new Node("solve", new Operation.Solve(adjoint)), matrix, rhs);
  }

  /**
   * Returns a new variable of the singular values of each matrix, descending. As in {@code
   * NDLinalg}, the other arguments make no difference. {@code switchNum} is 16.
   */
  public SDVariable svd(SDVariable x, boolean fullUv, boolean computeUv) {
    return svd((String) null, x, fullUv, computeUv);
  }

  /**
   * Returns a new variable of the singular values of each matrix, descending. As in {@code
   * NDLinalg}, the other arguments make no difference. {@code switchNum} is 16. It is called {@code
   * name}.
   */
  public SDVariable svd(@Nullable String name, SDVariable x, boolean fullUv, boolean computeUv) {
    return graph.apply(
        name, new Node("svd", new Operation.SingularValues(fullUv, computeUv, 16)), x);
  }

  /**
   * Returns a new variable of the singular values of each matrix, descending. As in {@code
   * NDLinalg}, the other arguments make no difference.
   */
  public SDVariable svd(SDVariable x, boolean fullUv, boolean computeUv, int switchNum) {
    return svd((String) null, x, fullUv, computeUv, switchNum);
  }

  /**
   * Returns a new variable of the singular values of each matrix, descending. As in {@code
   * NDLinalg}, the other arguments make no difference. It is called {@code name}.
   */
  public SDVariable svd(
      @Nullable String name, SDVariable x, boolean fullUv, boolean computeUv, int switchNum) {
    return graph.apply(
        name, new Node("svd", new Operation.SingularValues(fullUv, computeUv, switchNum)), x);
  }

  /**
   * Returns a new variable of a matrix with ones on and below diagonal number {@code diagonal}, and
   * zeros above it. {@code dataType} is DataType.FLOAT. {@code diagonal} is 0.
   */
  public SDVariable tri(int rows, int columns) {
    return tri((String) null, rows, columns);
  }

  /**
   * Returns a new variable of a matrix with ones on and below diagonal number {@code diagonal}, and
   * zeros above it. {@code dataType} is DataType.FLOAT. {@code diagonal} is 0. It is called {@code
   * name}.
   */
  public SDVariable tri(@Nullable String name, int rows, int columns) {
    return graph.apply(name, new Node("tri", new Operation.Tri(DataType.FLOAT, rows, columns, 0)));
  }

  /**
   * Returns a new variable of a matrix with ones on and below diagonal number {@code diagonal}, and
   * zeros above it.
   */
  public SDVariable tri(DataType dataType, int rows, int columns, int diagonal) {
    return tri((String) null, dataType, rows, columns, diagonal);
  }

  /**
   * Returns a new variable of a matrix with ones on and below diagonal number {@code diagonal}, and
   * zeros above it. It is called {@code name}.
   */
  public SDVariable tri(
      @Nullable String name, DataType dataType, int rows, int columns, int diagonal) {
    return graph.apply(name, new Node("tri", new Operation.Tri(dataType, rows, columns, diagonal)));
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs} for the {@code lower} or the
   * upper triangle, or with {@code adjoint} for its transpose.
   */
  public SDVariable triangularSolve(
      SDVariable matrix, SDVariable rhs, boolean lower, boolean adjoint) {
    return triangularSolve((String) null, matrix, rhs, lower, adjoint);
  }

  /**
   * Returns a new variable of the solution of {@code matrix x = rhs} for the {@code lower} or the
   * upper triangle, or with {@code adjoint} for its transpose. It is called {@code name}.
   */
  public SDVariable triangularSolve(
      @Nullable String name, SDVariable matrix, SDVariable rhs, boolean lower, boolean adjoint) {
    return graph.apply(
        name,
        new Node("triangularSolve", new Operation.TriangularSolve(lower, adjoint)),
        matrix,
        rhs);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with zeros below diagonal number {@code
   * diagonal}. {@code diagonal} is 0.
   */
  public SDVariable triu(SDVariable x) {
    return triu((String) null, x);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with zeros below diagonal number {@code
   * diagonal}. {@code diagonal} is 0. It is called {@code name}.
   */
  public SDVariable triu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("triu", new Operation.Triu(0)), x);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with zeros below diagonal number {@code
   * diagonal}.
   */
  public SDVariable triu(SDVariable x, int diagonal) {
    return triu((String) null, x, diagonal);
  }

  /**
   * Returns a new variable of the matrices of {@code x} with zeros below diagonal number {@code
   * diagonal}. It is called {@code name}.
   */
  public SDVariable triu(@Nullable String name, SDVariable x, int diagonal) {
    return graph.apply(name, new Node("triu", new Operation.Triu(diagonal)), x);
  }
}
