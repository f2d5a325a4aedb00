package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.PackedLu;
import io.tadpole.internal.call.QrFactors;
import io.tadpole.internal.call.Spectrum;
import io.tadpole.internal.call.SvdFactors;
import io.tadpole.internal.call.Triangles;

/**
 * Matrix decompositions that return all their factors, each a new array. The records can be
 * destructured in Kotlin.
 *
 * <p>The conventions of {@link NDLinalg} for stacks, types and errors hold here too.
 */
public final class Decompositions {
  private Decompositions() {}

  /**
   * The factors of {@code a = u diag(s) vt}.
   *
   * @param u the left singular vectors, as columns
   * @param s the singular values, descending
   * @param vt the right singular vectors, as rows
   */
  public record Svd(INDArray u, INDArray s, INDArray vt) {
    /** Returns {@link #u()}, for Kotlin's destructuring. */
    public INDArray component1() {
      return u;
    }

    /** Returns {@link #s()}, for Kotlin's destructuring. */
    public INDArray component2() {
      return s;
    }

    /** Returns {@link #vt()}, for Kotlin's destructuring. */
    public INDArray component3() {
      return vt;
    }
  }

  /**
   * The factors of {@code a = q r}.
   *
   * @param q orthonormal columns
   * @param r an upper triangle whose diagonal is not negative
   */
  public record Qr(INDArray q, INDArray r) {
    /** Returns {@link #q()}, for Kotlin's destructuring. */
    public INDArray component1() {
      return q;
    }

    /** Returns {@link #r()}, for Kotlin's destructuring. */
    public INDArray component2() {
      return r;
    }
  }

  /**
   * The factors of a matrix with its rows exchanged: row {@code i} of {@code l u} is row {@code
   * rows[i]} of the matrix.
   *
   * @param l a lower triangle with ones on its diagonal
   * @param u an upper triangle
   * @param rows the order of the rows, as INT
   */
  public record Lu(INDArray l, INDArray u, INDArray rows) {
    /** Returns {@link #l()}, for Kotlin's destructuring. */
    public INDArray component1() {
      return l;
    }

    /** Returns {@link #u()}, for Kotlin's destructuring. */
    public INDArray component2() {
      return u;
    }

    /** Returns {@link #rows()}, for Kotlin's destructuring. */
    public INDArray component3() {
      return rows;
    }
  }

  /**
   * Eigenvalues and their eigenvectors.
   *
   * @param values the eigenvalues
   * @param vectors the eigenvectors, as columns in the same order
   */
  public record Eigensystem(INDArray values, INDArray vectors) {
    /** Returns {@link #values()}, for Kotlin's destructuring. */
    public INDArray component1() {
      return values;
    }

    /** Returns {@link #vectors()}, for Kotlin's destructuring. */
    public INDArray component2() {
      return vectors;
    }
  }

  /** Returns the thin singular value decomposition, with one pair of vectors for each value. */
  public static Svd svd(INDArray a) {
    return svd(a, false);
  }

  /**
   * Returns the singular value decomposition, with square {@code u} and {@code vt} if {@code full}
   * is set.
   */
  public static Svd svd(INDArray a, boolean full) {
    SvdFactors parts = LinalgCalls.svd("svd", a, full);
    return new Svd(parts.u(), parts.s(), parts.vt());
  }

  /**
   * Returns the singular values, descending, as a new array. It is much quicker than {@link
   * #svd(INDArray)}.
   */
  public static INDArray singularValues(INDArray a) {
    return LinalgCalls.singularValues("singularValues", a);
  }

  /** Returns the thin QR decomposition, in which {@code q} has no more columns than {@code a}. */
  public static Qr qr(INDArray a) {
    return qr(a, false);
  }

  /** Returns the QR decomposition, with a square {@code q} if {@code full} is set. */
  public static Qr qr(INDArray a, boolean full) {
    QrFactors parts = LinalgCalls.qr("qr", a, full);
    return new Qr(parts.q(), parts.r());
  }

  /**
   * Returns the LU decomposition with partial pivoting. Singular and rectangular matrices have one
   * too.
   */
  public static Lu lu(INDArray a) {
    PackedLu packed = LinalgCalls.lu("lu", a);
    try (INDArray both = packed.factors()) {
      Triangles parts = LinalgCalls.splitLu("lu", both);
      return new Lu(parts.lower(), parts.upper(), packed.rows());
    }
  }

  /** Returns the ascending eigenvalues of a symmetric matrix, and its orthonormal eigenvectors. */
  public static Eigensystem symmetricEigen(INDArray a) {
    return eigensystem(LinalgCalls.symmetricEigen("symmetricEigen", a, null));
  }

  /**
   * Solves {@code a v = λ b v} for a symmetric {@code a} and a positive definite {@code b}. The
   * values ascend, and {@code vᵀ b v} is the identity.
   */
  public static Eigensystem symmetricEigen(INDArray a, INDArray b) {
    return eigensystem(
        LinalgCalls.symmetricEigen("symmetricEigen", a, Bridge.required("symmetricEigen", b)));
  }

  /**
   * Returns the eigenvalues of any square matrix as {@code [n, 2]}, in no set order, and its
   * eigenvectors, of length 1, as {@code [n, n, 2]}. The last axis holds the real and the imaginary
   * part.
   */
  public static Eigensystem eigen(INDArray a) {
    return eigensystem(LinalgCalls.eigen("eigen", a));
  }

  /**
   * Returns the values of {@link #eigen} as a new array, without the work of finding the vectors.
   */
  public static INDArray eigenvalues(INDArray a) {
    return LinalgCalls.eigenvalues("eigenvalues", a);
  }

  private static Eigensystem eigensystem(Spectrum spectrum) {
    return new Eigensystem(spectrum.values(), spectrum.vectors());
  }
}
