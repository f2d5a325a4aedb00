// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum LinalgCommand implements Command {
  MULTIPLY,
  MULTIPLY_IN_ORDER,
  MULTIPLY_INTO,
  MULTIPLY_ADD,
  TENSOR_PRODUCT,
  EINSUM,
  DOT,
  AXPY,
  COPY,
  SWAP,
  ROTATE,
  CROSS,
  POWER,
  BAND,
  MIRROR,
  TRIANGLE,
  RANK_UPDATE,
  DELIVER,
  SOLVE,
  TRIANGULAR_SOLVE,
  LEAST_SQUARES,
  INVERSE,
  PSEUDO_INVERSE,
  DETERMINANT,
  LOG_DETERMINANT,
  LU,
  SPLIT_LU,
  PIVOT_MATRIX,
  CHOLESKY,
  QR,
  SVD,
  SINGULAR_VALUES,
  SYMMETRIC_EIGEN,
  EIGEN,
  COVARIANCE,
  PRINCIPAL_COMPONENTS,
  REDUCED_BASIS,
  PRINCIPAL_AXES,
  ;

  private static final int TABLE = Tables.find("LinalgCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
