// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Filters, interpolation and polynomials. */
public final class NpSignalsCalls {
  private static final int TABLE = 25 << 16;

  private NpSignalsCalls() {}

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps.
   */
  public static RealOrComplex convolve(
      String op, RealOrComplex a, RealOrComplex v, @Nullable String mode) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(v).write(call);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      Reply reply = call.run(TABLE | 0);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps.
   */
  public static RealOrComplex correlate(
      String op, RealOrComplex a, RealOrComplex v, @Nullable String mode) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(v).write(call);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      Reply reply = call.run(TABLE | 1);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(
      String op,
      Object x,
      INDArray xp,
      INDArray fp,
      @Nullable Double left,
      @Nullable Double right,
      @Nullable Double period) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.array(xp);
      call.array(fp);
      if (left == null) {
        call.none();
      } else {
        call.real(left);
      }
      if (right == null) {
        call.none();
      } else {
        call.real(right);
      }
      if (period == null) {
        call.none();
      } else {
        call.real(period);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}.
   */
  public static INDArray gradient(
      String op,
      INDArray f,
      @Nullable Object spacing,
      @Nullable Integer axis,
      @Nullable Integer edgeOrder) {
    try (Call call = Call.begin(op)) {
      call.array(f);
      if (spacing == null) {
        call.none();
      } else {
        call.arrayOrNumber(spacing);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (edgeOrder == null) {
        call.none();
      } else {
        call.integer(edgeOrder);
      }
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the integral along {@code axis} by the trapezoid rule, of samples at
   * {@code x} or else {@code dx} apart. Unlike NumPy, it does not let the sum of two integer or
   * BOOL samples wrap.
   */
  public static INDArray trapezoid(
      String op, INDArray y, @Nullable INDArray x, @Nullable Double dx, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(y);
      if (x == null) {
        call.none();
      } else {
        call.array(x);
      }
      if (dx == null) {
        call.none();
      } else {
        call.real(dx);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE array of the least-squares polynomial of degree {@code deg} for each
   * column of {@code y}, the highest power first. {@code w} weighs the residuals before they are
   * squared. Unlike NumPy, it refuses NaN and infinities in {@code y} too, and has neither {@code
   * full} nor {@code cov}.
   */
  public static INDArray polyfit(
      String op, INDArray x, INDArray y, long deg, @Nullable Double rcond, @Nullable INDArray w) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      call.integer(deg);
      if (rcond == null) {
        call.none();
      } else {
        call.real(rcond);
      }
      if (w == null) {
        call.none();
      } else {
        call.array(w);
      }
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the polynomial with the coefficients {@code p}, the highest power first,
   * at {@code x}.
   */
  public static INDArray polyval(String op, INDArray p, Object x) {
    try (Call call = Call.begin(op)) {
      call.array(p);
      call.arrayOrNumber(x);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }
}
