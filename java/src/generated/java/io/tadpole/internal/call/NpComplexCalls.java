// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Functions of complex arrays. */
public final class NpComplexCalls {
  private static final int TABLE = 27 << 16;

  private NpComplexCalls() {}

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 0);
      return reply.flag();
    }
  }

  /** Returns a view of the real parts. */
  public static Evaluated real(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 1);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a view of the imaginary parts, or for a real array a new one of zeros. */
  public static Evaluated imag(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 2);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static RealOrComplex conj(String op, RealOrComplex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 3);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new real array of the angle of each element, from -pi to pi, or with {@code deg} in
   * degrees.
   */
  public static INDArray angle(String op, RealOrComplex z, @Nullable Boolean deg) {
    try (Call call = Call.begin(op)) {
      call.record(z).write(call);
      if (deg == null) {
        call.none();
      } else {
        call.flag(deg);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** Returns a new real array of the magnitude of each element. */
  public static INDArray absComplex(String op, Complex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** Returns a new array of e to the power of each element. */
  public static Complex expComplex(String op, Complex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 6);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the square roots whose real parts are not negative. */
  public static Complex sqrtComplex(String op, Complex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 7);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the natural logarithms whose imaginary parts are from -pi to pi. */
  public static Complex logComplex(String op, Complex x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 8);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the sums, broadcasting. */
  public static Complex addComplex(String op, Complex a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 9);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the sums of complex and real values, broadcasting. */
  public static Complex addComplexReal(String op, Complex a, Object b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 10);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the sums of real and complex values, broadcasting. */
  public static Complex addRealComplex(String op, Object a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 11);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the differences, broadcasting. */
  public static Complex subtractComplex(String op, Complex a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 12);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the differences of complex and real values, broadcasting. */
  public static Complex subtractComplexReal(String op, Complex a, Object b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 13);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the differences of real and complex values, broadcasting. */
  public static Complex subtractRealComplex(String op, Object a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 14);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the products, broadcasting. */
  public static Complex multiplyComplex(String op, Complex a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 15);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the products of complex and real values, broadcasting. */
  public static Complex multiplyComplexReal(String op, Complex a, Object b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 16);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the products of real and complex values, broadcasting. */
  public static Complex multiplyRealComplex(String op, Object a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 17);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the quotients, broadcasting. */
  public static Complex divideComplex(String op, Complex a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 18);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the quotients of complex and real values, broadcasting. */
  public static Complex divideComplexReal(String op, Complex a, Object b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 19);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the quotients of real and complex values, broadcasting. */
  public static Complex divideRealComplex(String op, Object a, Complex b) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 20);
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the sum along {@code axis}, or of all elements. */
  public static Complex sumComplex(
      String op, Complex a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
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
      return Complex.read(reply.record());
    }
  }

  /** Returns a new array of the mean along {@code axis}, or of all elements. */
  public static Complex meanComplex(
      String op, Complex a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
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
      return Complex.read(reply.record());
    }
  }
}
