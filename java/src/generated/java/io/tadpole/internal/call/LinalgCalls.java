// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matrix products and decompositions. */
public final class LinalgCalls {
  private static final int TABLE = 8 << 16;

  private LinalgCalls() {}

  /** A product. */
  public static INDArray multiply(String op, Multiplication how, INDArray a, INDArray b) {
    try (Call call = Call.begin(op)) {
      call.record(how).write(call);
      call.array(a);
      call.array(b);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** A product, laid out in {@code order}. */
  public static INDArray multiplyInOrder(
      String op, Multiplication how, INDArray a, INDArray b, char order) {
    try (Call call = Call.begin(op)) {
      call.record(how).write(call);
      call.array(a);
      call.array(b);
      call.integer(order);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** A product of stacks, summed and given as {@code dtype}. */
  public static INDArray multiplyAs(String op, INDArray a, INDArray b, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.row(dtype);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** Writes a product. */
  public static INDArray multiplyInto(
      String op, Multiplication how, INDArray a, INDArray b, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.record(how).write(call);
      call.array(a);
      call.array(b);
      call.overwritten(target);
      call.run(TABLE | 3);
      return target;
    }
  }

  /** Sets {@code c} to {@code alpha a b + beta c}. */
  public static INDArray multiplyAdd(
      String op,
      Multiplication how,
      INDArray a,
      INDArray b,
      INDArray c,
      double alpha,
      double beta) {
    try (Call call = Call.begin(op)) {
      call.record(how).write(call);
      call.array(a);
      call.array(b);
      call.overwritten(c);
      call.real(alpha);
      call.real(beta);
      call.run(TABLE | 4);
      return c;
    }
  }

  /** The sum of products over pairs of axes. */
  public static INDArray tensorProduct(
      String op, INDArray a, INDArray b, int[] aAxes, int[] bAxes) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.integers(aAxes);
      call.integers(bAxes);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** Writes the sum of products over pairs of axes. */
  public static INDArray tensorProductInto(
      String op, INDArray a, INDArray b, int[] aAxes, int[] bAxes, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.integers(aAxes);
      call.integers(bAxes);
      call.target(target);
      call.run(TABLE | 6);
      return target;
    }
  }

  /** A sum of products in Einstein's notation. */
  public static INDArray einsum(String op, String equation, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      call.text(equation);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** The inner product. */
  public static INDArray dot(String op, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** The inner product, as a number. */
  public static double dotToNumber(String op, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      Reply reply = call.run(TABLE | 9);
      return reply.real();
    }
  }

  /** Adds {@code alpha x} to {@code y}. */
  public static INDArray axpy(String op, double alpha, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.real(alpha);
      call.array(x);
      call.target(y);
      call.run(TABLE | 10);
      return y;
    }
  }

  /** Writes {@code x} to {@code y}. */
  public static INDArray copy(String op, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.target(y);
      call.run(TABLE | 11);
      return y;
    }
  }

  /** Exchanges the elements. */
  public static void swap(String op, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.target(y);
      call.run(TABLE | 12);
    }
  }

  /** Rotates each pair of elements by the angle of cosine {@code c} and sine {@code s}. */
  public static void rotate(String op, INDArray x, INDArray y, double c, double s) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.target(y);
      call.real(c);
      call.real(s);
      call.run(TABLE | 13);
    }
  }

  /** The cross product. */
  public static INDArray cross(String op, INDArray x, INDArray y) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** A whole power of a matrix. */
  public static INDArray power(String op, INDArray a, long power) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.integer(power);
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /** A copy with zeros outside a band. */
  public static INDArray band(String op, INDArray a, long below, long above) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.integer(below);
      call.integer(above);
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /** The symmetric matrix of one triangle. */
  public static INDArray mirror(String op, INDArray a, boolean lower) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.flag(lower);
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }

  /** One triangle, with zeros in the other. */
  public static INDArray triangle(String op, INDArray a, boolean lower, boolean unitDiagonal) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.flag(lower);
      call.flag(unitDiagonal);
      Reply reply = call.run(TABLE | 18);
      return reply.array();
    }
  }

  /** A symmetric update of one triangle of {@code c}. */
  public static INDArray rankUpdate(
      String op, INDArray a, INDArray b, INDArray c, boolean lower, double alpha, double beta) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.target(c);
      call.flag(lower);
      call.real(alpha);
      call.real(beta);
      call.run(TABLE | 19);
      return c;
    }
  }

  /** Writes each result to its target, or none if any does not fit. */
  public static void deliver(String op, List<INDArray> results, List<INDArray> targets) {
    try (Call call = Call.begin(op)) {
      for (var resultsItem : call.list(results)) {
        call.array(resultsItem);
      }
      for (var targetsItem : call.list(targets)) {
        call.target(targetsItem);
      }
      call.run(TABLE | 20);
    }
  }

  /** The {@code x} of {@code a x = b}. */
  public static INDArray solve(String op, INDArray a, INDArray b) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      Reply reply = call.run(TABLE | 21);
      return reply.array();
    }
  }

  /** The same, from one triangle of {@code a}. */
  public static INDArray triangularSolve(
      String op, INDArray a, INDArray b, boolean lower, boolean unitDiagonal) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.flag(lower);
      call.flag(unitDiagonal);
      Reply reply = call.run(TABLE | 22);
      return reply.array();
    }
  }

  /** The {@code x} that brings {@code a x} nearest to {@code b}. */
  public static INDArray leastSquares(String op, INDArray a, INDArray b, double ridge) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      call.real(ridge);
      Reply reply = call.run(TABLE | 23);
      return reply.array();
    }
  }

  /** The inverse. */
  public static INDArray inverse(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 24);
      return reply.array();
    }
  }

  /** The pseudo-inverse. */
  public static INDArray pseudoInverse(String op, INDArray a, InverseSide side) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.row(side);
      Reply reply = call.run(TABLE | 25);
      return reply.array();
    }
  }

  /** The determinant. */
  public static INDArray determinant(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 26);
      return reply.array();
    }
  }

  /** The logarithm of the determinant. */
  public static INDArray logDeterminant(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 27);
      return reply.array();
    }
  }

  /** The LU decomposition. */
  public static PackedLu lu(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 28);
      return PackedLu.read(reply.record());
    }
  }

  /** The triangles of packed factors. */
  public static Triangles splitLu(String op, INDArray factors) {
    try (Call call = Call.begin(op)) {
      call.array(factors);
      Reply reply = call.run(TABLE | 29);
      return Triangles.read(reply.record());
    }
  }

  /** The permutation matrix of {@code pivots}. */
  public static INDArray pivotMatrix(String op, long rows, INDArray pivots) {
    try (Call call = Call.begin(op)) {
      call.integer(rows);
      call.array(pivots);
      Reply reply = call.run(TABLE | 30);
      return reply.array();
    }
  }

  /** The lower Cholesky factor. */
  public static INDArray cholesky(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 31);
      return reply.array();
    }
  }

  /** The QR decomposition. */
  public static QrFactors qr(String op, INDArray a, boolean full) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.flag(full);
      Reply reply = call.run(TABLE | 32);
      return QrFactors.read(reply.record());
    }
  }

  /** The singular value decomposition. */
  public static SvdFactors svd(String op, INDArray a, boolean full) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.flag(full);
      Reply reply = call.run(TABLE | 33);
      return SvdFactors.read(reply.record());
    }
  }

  /** The singular values alone. */
  public static INDArray singularValues(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 34);
      return reply.array();
    }
  }

  /** The solutions of {@code a v = value b v} for symmetric matrices. */
  public static Spectrum symmetricEigen(String op, INDArray a, @Nullable INDArray b) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (b == null) {
        call.none();
      } else {
        call.array(b);
      }
      Reply reply = call.run(TABLE | 35);
      return Spectrum.read(reply.record());
    }
  }

  /** Their eigenvalues alone. */
  public static INDArray symmetricEigenvalues(String op, INDArray a, @Nullable INDArray b) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (b == null) {
        call.none();
      } else {
        call.array(b);
      }
      Reply reply = call.run(TABLE | 36);
      return reply.array();
    }
  }

  /**
   * The eigenvalues and eigenvectors of any square matrix, as pairs of real and imaginary parts.
   */
  public static Spectrum eigen(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 37);
      return Spectrum.read(reply.record());
    }
  }

  /** Its eigenvalues alone. */
  public static INDArray eigenvalues(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 38);
      return reply.array();
    }
  }

  /** The moments of the rows. */
  public static Moments covariance(String op, INDArray data) {
    try (Call call = Call.begin(op)) {
      call.array(data);
      Reply reply = call.run(TABLE | 39);
      return Moments.read(reply.record());
    }
  }

  /** The components of a covariance, and the reciprocals of their variances. */
  public static Spectrum principalComponents(String op, INDArray covariance) {
    try (Call call = Call.begin(op)) {
      call.array(covariance);
      Reply reply = call.run(TABLE | 40);
      return Spectrum.read(reply.record());
    }
  }

  /** The leading components that hold a {@code share} of the variance. */
  public static INDArray reducedBasis(
      String op, INDArray components, INDArray reciprocals, double share) {
    try (Call call = Call.begin(op)) {
      call.array(components);
      call.array(reciprocals);
      call.real(share);
      Reply reply = call.run(TABLE | 41);
      return reply.array();
    }
  }

  /** The first {@code count} principal axes, or the data projected on them. */
  public static INDArray principalAxesByCount(
      String op, INDArray data, boolean centre, long count, boolean project) {
    try (Call call = Call.begin(op)) {
      call.array(data);
      call.flag(centre);
      call.integer(count);
      call.flag(project);
      Reply reply = call.run(TABLE | 42);
      return reply.array();
    }
  }

  /** The same, for as many as hold a {@code share} of the variance. */
  public static INDArray principalAxesByShare(
      String op, INDArray data, boolean centre, double share, boolean project) {
    try (Call call = Call.begin(op)) {
      call.array(data);
      call.flag(centre);
      call.real(share);
      call.flag(project);
      Reply reply = call.run(TABLE | 43);
      return reply.array();
    }
  }
}
