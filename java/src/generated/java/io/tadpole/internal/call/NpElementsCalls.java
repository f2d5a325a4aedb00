// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** More functions of each element, and the data types. */
public final class NpElementsCalls {
  private static final int TABLE = 18 << 16;

  private NpElementsCalls() {}

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray divide(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray maximum(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray minimum(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** Returns a copy of an array of numbers. */
  public static INDArray positive(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array of {@code 1 / x} in the type of {@code x}, so that integers truncate.
   * Unlike NumPy, an integer 0 gives 0 on every processor.
   */
  public static INDArray reciprocal(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** Returns a new array of the angles {@code x} in radians. */
  public static INDArray deg2rad(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** Returns a new array of the angles {@code x} in degrees. */
  public static INDArray rad2deg(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** Returns a new array of the integers or truths with each bit flipped. */
  public static INDArray invert(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray leftShift(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray rightShift(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the floating-point value next to {@code x} on the side of {@code y}, for
   * each element.
   */
  public static INDArray nextafter(String op, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN.
   */
  public static INDArray round(String op, INDArray a, @Nullable Integer decimals) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (decimals == null) {
        call.none();
      } else {
        call.integer(decimals);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(String op, INDArray a, @Nullable Object aMin, @Nullable Object aMax) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (aMin == null) {
        call.none();
      } else {
        call.arrayOrNumber(aMin);
      }
      if (aMax == null) {
        call.none();
      } else {
        call.arrayOrNumber(aMax);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /**
   * Returns a new array of {@code x} where {@code condition} is not zero and {@code y} elsewhere,
   * broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with
   * one argument is {@code nonzero}.
   */
  public static INDArray either(String op, INDArray condition, Object x, Object y) {
    try (Call call = Call.begin(op)) {
      call.array(condition);
      call.arrayOrNumber(x);
      call.arrayOrNumber(y);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /**
   * Returns a copy with {@code nan} for each NaN, and {@code posinf} and {@code neginf} for the
   * infinities. Those two are the type's finite extremes unless given.
   */
  public static INDArray nanToNum(
      String op,
      INDArray x,
      @Nullable Double nan,
      @Nullable Double posinf,
      @Nullable Double neginf) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (nan == null) {
        call.none();
      } else {
        call.real(nan);
      }
      if (posinf == null) {
        call.none();
      } else {
        call.real(posinf);
      }
      if (neginf == null) {
        call.none();
      } else {
        call.real(neginf);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself.
   */
  public static INDArray isclose(
      String op,
      Object a,
      Object b,
      @Nullable Double rtol,
      @Nullable Double atol,
      @Nullable Boolean equalNan) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      if (rtol == null) {
        call.none();
      } else {
        call.real(rtol);
      }
      if (atol == null) {
        call.none();
      } else {
        call.real(atol);
      }
      if (equalNan == null) {
        call.none();
      } else {
        call.flag(equalNan);
      }
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /** Returns whether {@code isclose} holds for all elements. */
  public static boolean allclose(
      String op,
      Object a,
      Object b,
      @Nullable Double rtol,
      @Nullable Double atol,
      @Nullable Boolean equalNan) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      if (rtol == null) {
        call.none();
      } else {
        call.real(rtol);
      }
      if (atol == null) {
        call.none();
      } else {
        call.real(atol);
      }
      if (equalNan == null) {
        call.none();
      } else {
        call.flag(equalNan);
      }
      Reply reply = call.run(TABLE | 16);
      return reply.flag();
    }
  }

  /** Returns whether the shapes and all elements are equal. The types may differ. */
  public static boolean arrayEqual(String op, INDArray a, INDArray b, @Nullable Boolean equalNan) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      if (equalNan == null) {
        call.none();
      } else {
        call.flag(equalNan);
      }
      Reply reply = call.run(TABLE | 17);
      return reply.flag();
    }
  }

  /**
   * Returns a copy as {@code dtype}; without {@code copy}, a view if that is the type already.
   * Unlike NumPy, a float outside an integer type's range gives the nearest limit, and NaN gives 0.
   */
  public static Evaluated astype(String op, INDArray x, DataType dtype, @Nullable Boolean copy) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.row(dtype);
      if (copy == null) {
        call.none();
      } else {
        call.flag(copy);
      }
      Reply reply = call.run(TABLE | 18);
      return Evaluated.read(reply.record());
    }
  }

  /**
   * Returns whether the rule {@code casting} allows the cast: "no", "equiv", "safe", "same_kind" or
   * "unsafe".
   */
  public static boolean canCast(String op, DataType from, DataType to, @Nullable String casting) {
    try (Call call = Call.begin(op)) {
      call.row(from);
      call.row(to);
      if (casting == null) {
        call.none();
      } else {
        call.text(casting);
      }
      Reply reply = call.run(TABLE | 19);
      return reply.flag();
    }
  }

  /** Returns the limits of a floating-point type. */
  public static FloatInfo finfo(String op, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      Reply reply = call.run(TABLE | 20);
      return FloatInfo.read(reply.record());
    }
  }

  /** Returns the limits of an integer type. */
  public static IntegerInfo iinfo(String op, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      Reply reply = call.run(TABLE | 21);
      return IntegerInfo.read(reply.record());
    }
  }

  /**
   * Returns whether {@code dtype} is of {@code kind}: "bool", "signed integer", "unsigned integer",
   * "integral", "real floating", "complex floating" or "numeric". Unlike NumPy, it takes one kind
   * at a time.
   */
  public static boolean isdtype(String op, DataType dtype, String kind) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.text(kind);
      Reply reply = call.run(TABLE | 22);
      return reply.flag();
    }
  }

  /**
   * Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
   * Unlike NumPy, it takes two operands or two types.
   */
  public static DataType resultType(String op, Object a, Object b) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 23);
      return reply.row(DataType.values());
    }
  }

  /** Returns the type that arithmetic on arrays of both types gives. */
  public static DataType promoteTypes(String op, DataType a, DataType b) {
    try (Call call = Call.begin(op)) {
      call.row(a);
      call.row(b);
      Reply reply = call.run(TABLE | 24);
      return reply.row(DataType.values());
    }
  }
}
