package io.tadpole.internal.memory;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Converts one element between its stored bits and Java's numbers, so that reading or writing it
 * needs no native call. It follows the engine's cast rule, and a test holds the two together.
 */
public final class ElementBits {
  private static final double TWO_TO_THE_63 = 0x1p63;

  private ElementBits() {}

  public static int width(DType type) {
    return switch (type) {
      case DOUBLE, LONG, UINT64 -> 8;
      case FLOAT, INT, UINT32 -> 4;
      case HALF, BFLOAT16, SHORT, UINT16 -> 2;
      case BYTE, UBYTE, BOOL -> 1;
    };
  }

  public static boolean isFloat(DType type) {
    return type == DType.DOUBLE
        || type == DType.FLOAT
        || type == DType.HALF
        || type == DType.BFLOAT16;
  }

  /** The bits are sign-extended from the type's width. */
  static double toDouble(DType type, long bits) {
    return switch (type) {
      case DOUBLE -> Double.longBitsToDouble(bits);
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case BFLOAT16 -> Float.intBitsToFloat((int) bits << 16);
      case HALF -> halfToDouble((int) bits);
      case UINT64 -> bits >= 0 ? (double) bits : (double) (bits >>> 1 | (bits & 1)) * 2;
      default -> (double) toLong(type, bits);
    };
  }

  static long toLong(DType type, long bits) {
    return switch (type) {
      case DOUBLE, FLOAT, HALF, BFLOAT16 -> (long) toDouble(type, bits);
      case LONG, INT, SHORT, BYTE, UINT64 -> bits;
      case UINT32, UINT16, UBYTE -> bits & ~(-1L << (8 * width(type)));
      case BOOL -> bits != 0 ? 1 : 0;
    };
  }

  public static Number toNumber(DType type, long bits) {
    if (isFloat(type)) {
      return toDouble(type, bits);
    }
    if (type == DType.UINT64 && bits < 0) {
      return BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(63);
    }
    return toLong(type, bits);
  }

  static long fromDouble(DType type, double value) {
    int bits = 8 * width(type);
    return switch (type) {
      case DOUBLE -> Double.doubleToRawLongBits(value);
      case FLOAT -> Float.floatToRawIntBits((float) value);
      case HALF -> toShortFloat(value, 10, 15);
      case BFLOAT16 -> toShortFloat(value, 7, 127);
      case BOOL -> value != 0 ? 1 : 0;
      case LONG, INT, SHORT, BYTE -> clamp((long) value, -1L << (bits - 1), ~(-1L << (bits - 1)));
      case UINT32, UINT16, UBYTE -> clamp((long) value, 0, ~(-1L << bits));
      case UINT64 ->
          value < TWO_TO_THE_63 || Double.isNaN(value)
              ? Math.max(0, (long) value)
              : (long) (value - TWO_TO_THE_63) | Long.MIN_VALUE;
    };
  }

  static long fromLong(DType type, long value) {
    return switch (type) {
      case FLOAT -> Float.floatToRawIntBits((float) value);
      case DOUBLE, HALF, BFLOAT16, BOOL -> fromDouble(type, (double) value);
      default -> value;
    };
  }

  private static long clamp(long value, long low, long high) {
    return Math.max(low, Math.min(high, value));
  }

  private static double halfToDouble(int bits) {
    int exponent = bits >> 10 & 0x1f;
    int fraction = bits & 0x3ff;
    double size;
    if (exponent == 0x1f) {
      size = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      size =
          Math.scalb(
              (double) (exponent == 0 ? fraction : fraction | 0x400), Math.max(exponent, 1) - 25);
    }
    return (bits & 0x8000) == 0 ? size : -size;
  }

  /** Rounds to a 16-bit float, to nearest and ties to even. A carry runs on into the exponent. */
  private static long toShortFloat(double value, int fractionBits, int bias) {
    long infinity = (2L * bias + 1) << fractionBits;
    if (Double.isNaN(value)) {
      return infinity | 1L << (fractionBits - 1);
    }
    long sign = Double.doubleToRawLongBits(value) < 0 ? 0x8000 : 0;
    int exponent = Math.max(Math.getExponent(value), 1 - bias);
    if (exponent > bias) {
      return sign | infinity;
    }
    long units = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
    return sign | (((long) (exponent + bias - 1) << fractionBits) + units);
  }

  /** Returns the data type that a boxed number stands for. */
  public static DType typeOf(Number value) {
    if (value instanceof Double) {
      return DType.DOUBLE;
    } else if (value instanceof Integer || value instanceof AtomicInteger) {
      return DType.INT;
    } else if (value instanceof Float) {
      return DType.FLOAT;
    } else if (value instanceof Long || value instanceof AtomicLong) {
      return DType.LONG;
    } else if (value instanceof Short) {
      return DType.SHORT;
    } else if (value instanceof Byte) {
      return DType.BYTE;
    } else if (value instanceof BigInteger big && big.bitLength() <= (big.signum() < 0 ? 63 : 64)) {
      return big.bitLength() < 64 ? DType.LONG : DType.UINT64;
    }
    return DType.DOUBLE;
  }
}
