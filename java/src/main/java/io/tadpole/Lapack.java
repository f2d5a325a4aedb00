package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.PackedLu;
import io.tadpole.internal.call.QrFactors;
import io.tadpole.internal.call.Spectrum;
import io.tadpole.internal.call.SvdFactors;
import java.util.List;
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
      Factoring.deliver(op, LinalgCalls.singularValues(op, a), s);
      return;
    }
    boolean isTall = Bridge.required(op, a).rank() > 1 && a.size(-2) > a.size(-1);
    INDArray longer = isTall ? u : vt;
    boolean full = longer != null && longer.length() > a.length();
    SvdFactors parts = LinalgCalls.svd(op, a, full);
    Factoring.deliver(op, List.of(parts.u(), parts.s(), parts.vt()), u, Bridge.required(op, s), vt);
  }

  /**
   * Overwrites {@code a} with its lower or upper Cholesky factor. Only that triangle is read, and
   * the other becomes zero.
   */
  public void potrf(INDArray a, boolean lower) {
    try (INDArray symmetric = LinalgCalls.mirror("potrf", a, lower)) {
      INDArray factor = LinalgCalls.cholesky("potrf", symmetric);
      Factoring.deliver("potrf", factor, Factoring.oriented("potrf", a, !lower));
    }
  }

  /**
   * Overwrites {@code a} with L, without its diagonal of ones, and U. Returns a new INT row of the
   * pivots: step {@code i} exchanged row {@code i} with that row, counted from 1.
   */
  public INDArray getrf(INDArray a) {
    PackedLu parts = LinalgCalls.lu("getrf", a);
    Factoring.deliver("getrf", parts.factors(), a);
    INDArray pivots = parts.pivots();
    return pivots.rank() == 1 ? Layouts.reshaped("getrf", pivots, 1, pivots.length()) : pivots;
  }

  /**
   * Returns the P of {@code a = P L U} as a new array, for the pivots that {@link #getrf} gave for
   * a matrix of so many rows.
   */
  public INDArray getPFactor(int rows, INDArray pivots) {
    return LinalgCalls.pivotMatrix("getPFactor", rows, pivots);
  }

  /** Returns L as a new array, from a matrix that {@link #getrf} has overwritten. */
  public INDArray getLFactor(INDArray a) {
    return LinalgCalls.splitLu("getLFactor", a).lower();
  }

  /** Returns U as a new array, from a matrix that {@link #getrf} has overwritten. */
  public INDArray getUFactor(INDArray a) {
    return LinalgCalls.splitLu("getUFactor", a).upper();
  }

  /**
   * Overwrites {@code a}, which has no more columns than rows, with the Q of {@code a = Q R}, and
   * writes the square R to {@code r} unless that is null.
   */
  public void geqrf(INDArray a, @Nullable INDArray r) {
    QrFactors parts = LinalgCalls.qr("geqrf", a, false);
    Factoring.deliver("geqrf", List.of(parts.q(), parts.r()), a, r);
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
        Spectrum spectrum = LinalgCalls.symmetricEigen(op, symmetric, null);
        Factoring.deliver(
            op, List.of(spectrum.values(), spectrum.vectors()), Bridge.required(op, values), a);
      } else {
        Factoring.deliver(op, Factoring.symmetricEigenvalues(op, symmetric, null, null), values);
      }
    }
    return 0;
  }
}
