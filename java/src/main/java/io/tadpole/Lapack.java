package io.tadpole;

import io.tadpole.internal.Bridge;
import io.tadpole.internal.LinalgCommand;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decompositions under LAPACK's names, which write to arrays of the caller's. Those may be any
 * views of a floating-point type, and nothing is written if one does not fit. The conventions of
 * {@link NDLinalg} hold.
 */
public final class Lapack {
  Lapack() {}

  /**
   * Writes the factors of {@code a = u diag(s) vt}, and leaves {@code a} alone. {@code u} and
   * {@code vt} may each be square, have one vector for each value, or be null.
   */
  public void gesvd(INDArray a, INDArray s, @Nullable INDArray u, @Nullable INDArray vt) {
    String op = "gesvd";
    if (u == null && vt == null) {
      Factoring.deliver(op, Engine.BRIDGE.array(op, LinalgCommand.SINGULAR_VALUES, a), s);
      return;
    }
    boolean isTall = Bridge.required(op, a).rank() > 1 && a.size(-2) > a.size(-1);
    INDArray longer = isTall ? u : vt;
    boolean full = longer != null && longer.length() > a.length();
    Factoring.deliver(
        op, Engine.BRIDGE.arrays(op, LinalgCommand.SVD, a, full), u, Bridge.required(op, s), vt);
  }

  /**
   * Overwrites {@code a} with its lower or upper Cholesky factor. Only that triangle is read, and
   * the other becomes zero.
   */
  public void potrf(INDArray a, boolean lower) {
    try (INDArray symmetric = Engine.BRIDGE.array("potrf", LinalgCommand.MIRROR, a, lower)) {
      INDArray factor = Engine.BRIDGE.array("potrf", LinalgCommand.CHOLESKY, symmetric);
      Factoring.deliver("potrf", factor, Factoring.oriented("potrf", a, !lower));
    }
  }

  /**
   * Overwrites {@code a} with L, without its diagonal of ones, and U. Returns a new INT row of the
   * pivots: step {@code i} exchanged row {@code i} with that row, counted from 1.
   */
  public INDArray getrf(INDArray a) {
    List<INDArray> parts = Engine.BRIDGE.arrays("getrf", LinalgCommand.LU, a);
    Factoring.deliver("getrf", parts.get(0), a);
    INDArray pivots = parts.get(2);
    return pivots.rank() == 1 ? pivots.reshape(1, pivots.length()) : pivots;
  }

  /**
   * Returns the P of {@code a = P L U} as a new array, for the pivots that {@link #getrf} gave for
   * a matrix of so many rows.
   */
  public INDArray getPFactor(int rows, INDArray pivots) {
    return Engine.BRIDGE.array("getPFactor", LinalgCommand.PIVOT_MATRIX, rows, pivots);
  }

  /** Returns L as a new array, from a matrix that {@link #getrf} has overwritten. */
  public INDArray getLFactor(INDArray a) {
    return Factoring.first("getLFactor", LinalgCommand.SPLIT_LU, a);
  }

  /** Returns U as a new array, from a matrix that {@link #getrf} has overwritten. */
  public INDArray getUFactor(INDArray a) {
    return Engine.BRIDGE.arrays("getUFactor", LinalgCommand.SPLIT_LU, a).get(1);
  }

  /**
   * Overwrites {@code a}, which has no more columns than rows, with the Q of {@code a = Q R}, and
   * writes the square R to {@code r} unless that is null.
   */
  public void geqrf(INDArray a, @Nullable INDArray r) {
    Factoring.deliver("geqrf", Engine.BRIDGE.arrays("geqrf", LinalgCommand.QR, a, false), a, r);
  }

  /**
   * Writes the ascending eigenvalues of a symmetric matrix to {@code values}.
   *
   * @param jobz {@code 'V'} to overwrite {@code a} with the eigenvectors, as columns, or {@code
   *     'N'}
   * @param uplo {@code 'L'} or {@code 'U'}: the triangle of {@code a} that is read
   * @return 0, since a failure throws
   */
  public int syev(char jobz, char uplo, INDArray a, INDArray values) {
    String op = "syev";
    boolean withVectors = Factoring.letter(op, "jobz", jobz, "VN") == 'V';
    try (INDArray symmetric = Factoring.mirrored(op, uplo, a)) {
      if (withVectors) {
        Factoring.deliver(
            op,
            Engine.BRIDGE.arrays(
                op, LinalgCommand.SYMMETRIC_EIGEN, symmetric, Optional.empty(), true),
            Bridge.required(op, values),
            a);
      } else {
        Factoring.deliver(
            op, Factoring.symmetricEigenvalues(op, symmetric, Optional.empty(), null), values);
      }
    }
    return 0;
  }
}
