// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Linear algebra on the last two axes, over any leading ones: the functions of {@code Np.linalg}.
 */
public final class NpLinalgCalls {
  private static final int TABLE = 28 << 16;

  private NpLinalgCalls() {}

  /**
   * Returns a new array of the {@code x} of {@code a x = b}, where {@code b} is one vector or a
   * stack of matrices. Unlike NumPy, it refuses NaN, infinities, and a matrix that only rounding
   * keeps from being singular.
   */
  public static RealOrComplex solve(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 0);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the inverses. Unlike NumPy, it refuses NaN, infinities, and a matrix
   * that only rounding keeps from being singular.
   */
  public static RealOrComplex inv(String op, RealOrComplex a) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      Reply reply = call.run(TABLE | 1);
      return RealOrComplex.read(reply.record());
    }
  }

  /** Returns a new array of the determinants. Unlike NumPy, it refuses NaN and infinities. */
  public static RealOrComplex det(String op, RealOrComplex a) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      Reply reply = call.run(TABLE | 2);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the lower triangular factors of positive definite matrices, or the
   * {@code upper} ones. Only that triangle is used. Unlike NumPy, it refuses NaN and infinities.
   */
  public static RealOrComplex cholesky(String op, RealOrComplex a, @Nullable Boolean upper) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (upper == null) {
        call.none();
      } else {
        call.flag(upper);
      }
      Reply reply = call.run(TABLE | 3);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal.
   */
  public static QrResult qr(String op, INDArray a, @Nullable String mode) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      Reply reply = call.run(TABLE | 4);
      return QrResult.read(reply.record());
    }
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the symmetric matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase.
   */
  public static EighResult eigh(String op, INDArray a, @Nullable String uplo) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (uplo == null) {
        call.none();
      } else {
        call.text(uplo);
      }
      Reply reply = call.run(TABLE | 5);
      return EighResult.read(reply.record());
    }
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase.
   */
  public static SvdResult svd(String op, INDArray a, @Nullable Boolean fullMatrices) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (fullMatrices == null) {
        call.none();
      } else {
        call.flag(fullMatrices);
      }
      Reply reply = call.run(TABLE | 6);
      return SvdResult.read(reply.record());
    }
  }

  /**
   * Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike
   * NumPy, it refuses NaN and infinities.
   */
  public static SlogdetResult slogdet(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 7);
      return SlogdetResult.read(reply.record());
    }
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public static LstsqResult lstsq(String op, INDArray a, INDArray b, @Nullable Double rcond) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      if (rcond == null) {
        call.none();
      } else {
        call.real(rcond);
      }
      Reply reply = call.run(TABLE | 8);
      return LstsqResult.read(reply.record());
    }
  }

  /**
   * Returns new factors with {@code a = q r}. {@code mode} is {@code "reduced"}, or {@code
   * "complete"} for a square {@code q}. Unlike NumPy, it has no other mode, refuses NaN and
   * infinities, and gives a real {@code r} no negative element on its diagonal.
   */
  public static ComplexQrResult qrComplex(String op, Complex a, @Nullable String mode) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      Reply reply = call.run(TABLE | 9);
      return ComplexQrResult.read(reply.record());
    }
  }

  /**
   * Returns the ascending eigenvalues and the eigenvectors of the Hermitian matrix that has the
   * triangle {@code uplo} of {@code a}, {@code "L"} or {@code "U"}, as new arrays. Unlike NumPy, it
   * refuses NaN and infinities, and a vector may have the other sign or phase.
   */
  public static ComplexEighResult eighComplex(String op, Complex a, @Nullable String uplo) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (uplo == null) {
        call.none();
      } else {
        call.text(uplo);
      }
      Reply reply = call.run(TABLE | 10);
      return ComplexEighResult.read(reply.record());
    }
  }

  /**
   * Returns new factors with {@code a = u diag(s) vh}; {@code u} and {@code vh} are square if
   * {@code fullMatrices}. {@code svdvals} gives {@code s} alone. Unlike NumPy, it refuses NaN and
   * infinities, and a vector may have the other sign or phase.
   */
  public static ComplexSvdResult svdComplex(String op, Complex a, @Nullable Boolean fullMatrices) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (fullMatrices == null) {
        call.none();
      } else {
        call.flag(fullMatrices);
      }
      Reply reply = call.run(TABLE | 11);
      return ComplexSvdResult.read(reply.record());
    }
  }

  /**
   * Returns the sign of each determinant and the logarithm of its magnitude, as new arrays. Unlike
   * NumPy, it refuses NaN and infinities.
   */
  public static ComplexSlogdetResult slogdetComplex(String op, Complex a) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      Reply reply = call.run(TABLE | 12);
      return ComplexSlogdetResult.read(reply.record());
    }
  }

  /**
   * Returns the shortest {@code x} that brings {@code a x} nearest to {@code b}, in new arrays.
   * Singular values up to {@code rcond} times the largest count as zero.
   */
  public static ComplexLstsqResult lstsqComplex(
      String op, Complex a, RealOrComplex b, @Nullable Double rcond) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (rcond == null) {
        call.none();
      } else {
        call.real(rcond);
      }
      Reply reply = call.run(TABLE | 13);
      return ComplexLstsqResult.read(reply.record());
    }
  }

  /**
   * Returns a new array of the ascending eigenvalues of the Hermitian matrix that has the triangle
   * {@code uplo} of {@code a}. Unlike NumPy, it refuses NaN and infinities.
   */
  public static INDArray eigvalsh(String op, RealOrComplex a, @Nullable String uplo) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (uplo == null) {
        call.none();
      } else {
        call.text(uplo);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /**
   * Returns the eigenvalues and the eigenvectors, as new arrays. Unlike NumPy, it takes real
   * matrices only, its results are always complex, and the largest magnitude comes first. A vector
   * may have another phase.
   */
  public static EigResult eig(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 15);
      return EigResult.read(reply.record());
    }
  }

  /**
   * Returns a new array of the eigenvalues. Unlike NumPy, it takes real matrices only, its results
   * are always complex, and the largest magnitude comes first.
   */
  public static Complex eigvals(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 16);
      return Complex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the singular values, descending. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public static INDArray svdvals(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the pseudo-inverses. Singular values up to {@code rcond} or {@code rtol}
   * times the largest, by default 1e-15, count as zero. Unlike NumPy, it refuses NaN and
   * infinities.
   */
  public static RealOrComplex pinv(
      String op, RealOrComplex a, @Nullable Double rcond, @Nullable Double rtol) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (rcond == null) {
        call.none();
      } else {
        call.real(rcond);
      }
      if (rtol == null) {
        call.none();
      } else {
        call.real(rtol);
      }
      Reply reply = call.run(TABLE | 18);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new LONG array of the number of singular values above {@code tol}, or above {@code
   * rtol} times the largest. By default {@code rtol} is the longer side times the type's epsilon.
   * Unlike NumPy, it refuses NaN and infinities.
   */
  public static INDArray matrixRank(
      String op, RealOrComplex a, @Nullable Double tol, @Nullable Double rtol) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (tol == null) {
        call.none();
      } else {
        call.real(tol);
      }
      if (rtol == null) {
        call.none();
      } else {
        call.real(rtol);
      }
      Reply reply = call.run(TABLE | 19);
      return reply.array();
    }
  }

  /**
   * Returns a new array of each matrix multiplied by itself {@code n} times. A negative power is
   * that of {@code inv}.
   */
  public static RealOrComplex matrixPower(String op, RealOrComplex a, long n) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.integer(n);
      Reply reply = call.run(TABLE | 20);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the norms of order {@code ord}: of vectors along one axis, or of
   * matrices along two. With neither, it is the length of all elements. Unlike NumPy, a length
   * overflows only if the result does.
   */
  public static INDArray norm(
      String op,
      RealOrComplex x,
      @Nullable Number ord,
      int @Nullable [] axis,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (ord == null) {
        call.none();
      } else {
        call.number(ord);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 21);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the norms of the matrices along two axes. {@code ord} is {@code "fro"}
   * or {@code "nuc"}.
   */
  public static INDArray normNamed(
      String op, RealOrComplex x, String ord, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.text(ord);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 22);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the norms of order {@code ord}, by default 2, of the elements along
   * {@code axis}, or of all.
   */
  public static INDArray vectorNorm(
      String op,
      RealOrComplex x,
      int @Nullable [] axis,
      @Nullable Boolean keepdims,
      @Nullable Number ord) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      if (ord == null) {
        call.none();
      } else {
        call.number(ord);
      }
      Reply reply = call.run(TABLE | 23);
      return reply.array();
    }
  }

  /** Returns a new array of the norms of order {@code ord}, or by default Frobenius's. */
  public static INDArray matrixNorm(
      String op, RealOrComplex x, @Nullable Number ord, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (ord == null) {
        call.none();
      } else {
        call.number(ord);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 24);
      return reply.array();
    }
  }

  /** Returns a new array of the norms. {@code ord} is {@code "fro"} or {@code "nuc"}. */
  public static INDArray matrixNormNamed(
      String op, RealOrComplex x, String ord, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.text(ord);
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 25);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the condition numbers in the norm of order {@code p}, by default 2.
   * Unlike NumPy, it refuses NaN and infinities, and in other norms gives infinity for every matrix
   * that {@code inv} refuses as singular.
   */
  public static INDArray cond(String op, RealOrComplex x, @Nullable Number p) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (p == null) {
        call.none();
      } else {
        call.number(p);
      }
      Reply reply = call.run(TABLE | 26);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the condition numbers in the norm {@code p}, which is {@code "fro"} or
   * {@code "nuc"}.
   */
  public static INDArray condNamed(String op, RealOrComplex x, String p) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.text(p);
      Reply reply = call.run(TABLE | 27);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static RealOrComplex matmul(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 28);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static RealOrComplex tensordot(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axes) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axes == null) {
        call.none();
      } else {
        call.integer(axes);
      }
      Reply reply = call.run(TABLE | 29);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static RealOrComplex tensordotPairs(
      String op, RealOrComplex a, RealOrComplex b, int[] axesA, int[] axesB) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      call.integers(axesA);
      call.integers(axesB);
      Reply reply = call.run(TABLE | 30);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast.
   */
  public static RealOrComplex vecdot(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 31);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast.
   */
  public static RealOrComplex cross(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 32);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new matrix of each element of the vector {@code a} times each of the vector {@code
   * b}.
   */
  public static RealOrComplex outer(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 33);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits.
   */
  public static RealOrComplex trace(
      String op, RealOrComplex x, @Nullable Long offset, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      if (offset == null) {
        call.none();
      } else {
        call.integer(offset);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 34);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a view of the diagonals, {@code offset} above the main one. Unlike NumPy, the view can
   * be written.
   */
  public static Evaluated diagonal(String op, INDArray x, @Nullable Long offset) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (offset == null) {
        call.none();
      } else {
        call.integer(offset);
      }
      Reply reply = call.run(TABLE | 35);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a view with the last two axes exchanged. */
  public static Evaluated matrixTranspose(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 36);
      return Evaluated.read(reply.record());
    }
  }
}
