// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.NumpyCalls;
import io.tadpole.internal.call.UnaryOp;

/**
 * Functions of each element, with broadcasting. Call these through {@code Np}; this class only
 * groups them.
 */
public abstract sealed class NpUniversal permits NpElements {
  NpUniversal() {}

  /** Returns a new array of the absolute value, for each element. */
  public static INDArray abs(INDArray x) {
    return NumpyCalls.unary("abs", UnaryOp.ABS, x);
  }

  /** Returns a new array of the absolute value, for each element. */
  public static INDArray absolute(INDArray x) {
    return NumpyCalls.unary("absolute", UnaryOp.ABS, x);
  }

  /** Returns a new array of the inverse cosine, for each element. */
  public static INDArray acos(INDArray x) {
    return NumpyCalls.unary("acos", UnaryOp.ACOS, x);
  }

  /** Returns a new array of the inverse hyperbolic cosine, for each element. */
  public static INDArray acosh(INDArray x) {
    return NumpyCalls.unary("acosh", UnaryOp.ACOSH, x);
  }

  /** Returns a new array of {@code x + y}, for each element. */
  public static INDArray add(INDArray x, INDArray y) {
    return NumpyCalls.binary("add", BinaryOp.ADD, x, y);
  }

  /** Returns a new array of {@code x + y}, for each element. */
  public static INDArray add(INDArray x, Number y) {
    return NumpyCalls.binary("add", BinaryOp.ADD, x, y);
  }

  /** Returns a new array of {@code x + y}, for each element. */
  public static INDArray add(Number x, INDArray y) {
    return NumpyCalls.binary("add", BinaryOp.ADD, x, y);
  }

  /** Returns a new array of {@code x + y}, for each element. */
  public static INDArray add(Number x, Number y) {
    return NumpyCalls.binary("add", BinaryOp.ADD, x, y);
  }

  /** Returns a new array of the inverse cosine, for each element. */
  public static INDArray arccos(INDArray x) {
    return NumpyCalls.unary("arccos", UnaryOp.ACOS, x);
  }

  /** Returns a new array of the inverse hyperbolic cosine, for each element. */
  public static INDArray arccosh(INDArray x) {
    return NumpyCalls.unary("arccosh", UnaryOp.ACOSH, x);
  }

  /** Returns a new array of the inverse sine, for each element. */
  public static INDArray arcsin(INDArray x) {
    return NumpyCalls.unary("arcsin", UnaryOp.ASIN, x);
  }

  /** Returns a new array of the inverse hyperbolic sine, for each element. */
  public static INDArray arcsinh(INDArray x) {
    return NumpyCalls.unary("arcsinh", UnaryOp.ASINH, x);
  }

  /** Returns a new array of the inverse tangent, for each element. */
  public static INDArray arctan(INDArray x) {
    return NumpyCalls.unary("arctan", UnaryOp.ATAN, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray arctan2(INDArray y, INDArray x) {
    return NumpyCalls.binary("arctan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray arctan2(INDArray y, Number x) {
    return NumpyCalls.binary("arctan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray arctan2(Number y, INDArray x) {
    return NumpyCalls.binary("arctan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray arctan2(Number y, Number x) {
    return NumpyCalls.binary("arctan2", BinaryOp.ATAN2, y, x);
  }

  /** Returns a new array of the inverse hyperbolic tangent, for each element. */
  public static INDArray arctanh(INDArray x) {
    return NumpyCalls.unary("arctanh", UnaryOp.ATANH, x);
  }

  /** Returns a new array of the inverse sine, for each element. */
  public static INDArray asin(INDArray x) {
    return NumpyCalls.unary("asin", UnaryOp.ASIN, x);
  }

  /** Returns a new array of the inverse hyperbolic sine, for each element. */
  public static INDArray asinh(INDArray x) {
    return NumpyCalls.unary("asinh", UnaryOp.ASINH, x);
  }

  /** Returns a new array of the inverse tangent, for each element. */
  public static INDArray atan(INDArray x) {
    return NumpyCalls.unary("atan", UnaryOp.ATAN, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(INDArray y, INDArray x) {
    return NumpyCalls.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(INDArray y, Number x) {
    return NumpyCalls.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(Number y, INDArray x) {
    return NumpyCalls.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(Number y, Number x) {
    return NumpyCalls.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /** Returns a new array of the inverse hyperbolic tangent, for each element. */
  public static INDArray atanh(INDArray x) {
    return NumpyCalls.unary("atanh", UnaryOp.ATANH, x);
  }

  /** Returns a new array of the bits that are set in both integers, for each element. */
  public static INDArray bitwiseAnd(INDArray x, INDArray y) {
    return NumpyCalls.binary("bitwiseAnd", BinaryOp.BITWISE_AND, x, y);
  }

  /** Returns a new array of the bits that are set in both integers, for each element. */
  public static INDArray bitwiseAnd(INDArray x, Number y) {
    return NumpyCalls.binary("bitwiseAnd", BinaryOp.BITWISE_AND, x, y);
  }

  /** Returns a new array of the bits that are set in both integers, for each element. */
  public static INDArray bitwiseAnd(Number x, INDArray y) {
    return NumpyCalls.binary("bitwiseAnd", BinaryOp.BITWISE_AND, x, y);
  }

  /** Returns a new array of the bits that are set in both integers, for each element. */
  public static INDArray bitwiseAnd(Number x, Number y) {
    return NumpyCalls.binary("bitwiseAnd", BinaryOp.BITWISE_AND, x, y);
  }

  /** Returns a new array of the bits that are set in either integer, for each element. */
  public static INDArray bitwiseOr(INDArray x, INDArray y) {
    return NumpyCalls.binary("bitwiseOr", BinaryOp.BITWISE_OR, x, y);
  }

  /** Returns a new array of the bits that are set in either integer, for each element. */
  public static INDArray bitwiseOr(INDArray x, Number y) {
    return NumpyCalls.binary("bitwiseOr", BinaryOp.BITWISE_OR, x, y);
  }

  /** Returns a new array of the bits that are set in either integer, for each element. */
  public static INDArray bitwiseOr(Number x, INDArray y) {
    return NumpyCalls.binary("bitwiseOr", BinaryOp.BITWISE_OR, x, y);
  }

  /** Returns a new array of the bits that are set in either integer, for each element. */
  public static INDArray bitwiseOr(Number x, Number y) {
    return NumpyCalls.binary("bitwiseOr", BinaryOp.BITWISE_OR, x, y);
  }

  /**
   * Returns a new array of the bits that are set in exactly one of the integers, for each element.
   */
  public static INDArray bitwiseXor(INDArray x, INDArray y) {
    return NumpyCalls.binary("bitwiseXor", BinaryOp.BITWISE_XOR, x, y);
  }

  /**
   * Returns a new array of the bits that are set in exactly one of the integers, for each element.
   */
  public static INDArray bitwiseXor(INDArray x, Number y) {
    return NumpyCalls.binary("bitwiseXor", BinaryOp.BITWISE_XOR, x, y);
  }

  /**
   * Returns a new array of the bits that are set in exactly one of the integers, for each element.
   */
  public static INDArray bitwiseXor(Number x, INDArray y) {
    return NumpyCalls.binary("bitwiseXor", BinaryOp.BITWISE_XOR, x, y);
  }

  /**
   * Returns a new array of the bits that are set in exactly one of the integers, for each element.
   */
  public static INDArray bitwiseXor(Number x, Number y) {
    return NumpyCalls.binary("bitwiseXor", BinaryOp.BITWISE_XOR, x, y);
  }

  /** Returns a new array of the cube root, for each element. */
  public static INDArray cbrt(INDArray x) {
    return NumpyCalls.unary("cbrt", UnaryOp.CBRT, x);
  }

  /** Returns a new array of the ceiling, for each element. */
  public static INDArray ceil(INDArray x) {
    return NumpyCalls.unary("ceil", UnaryOp.CEIL, x);
  }

  /**
   * Returns a new array of the magnitude of {@code x} with the sign of {@code y}, for each element.
   */
  public static INDArray copysign(INDArray x, INDArray y) {
    return NumpyCalls.binary("copysign", BinaryOp.COPYSIGN, x, y);
  }

  /**
   * Returns a new array of the magnitude of {@code x} with the sign of {@code y}, for each element.
   */
  public static INDArray copysign(INDArray x, Number y) {
    return NumpyCalls.binary("copysign", BinaryOp.COPYSIGN, x, y);
  }

  /**
   * Returns a new array of the magnitude of {@code x} with the sign of {@code y}, for each element.
   */
  public static INDArray copysign(Number x, INDArray y) {
    return NumpyCalls.binary("copysign", BinaryOp.COPYSIGN, x, y);
  }

  /**
   * Returns a new array of the magnitude of {@code x} with the sign of {@code y}, for each element.
   */
  public static INDArray copysign(Number x, Number y) {
    return NumpyCalls.binary("copysign", BinaryOp.COPYSIGN, x, y);
  }

  /** Returns a new array of the cosine, for each element. */
  public static INDArray cos(INDArray x) {
    return NumpyCalls.unary("cos", UnaryOp.COS, x);
  }

  /** Returns a new array of the hyperbolic cosine, for each element. */
  public static INDArray cosh(INDArray x) {
    return NumpyCalls.unary("cosh", UnaryOp.COSH, x);
  }

  /** Returns a new array of whether {@code x} equals {@code y}, for each element. */
  public static INDArray equal(INDArray x, INDArray y) {
    return NumpyCalls.binary("equal", BinaryOp.EQ, x, y);
  }

  /** Returns a new array of whether {@code x} equals {@code y}, for each element. */
  public static INDArray equal(INDArray x, Number y) {
    return NumpyCalls.binary("equal", BinaryOp.EQ, x, y);
  }

  /** Returns a new array of whether {@code x} equals {@code y}, for each element. */
  public static INDArray equal(Number x, INDArray y) {
    return NumpyCalls.binary("equal", BinaryOp.EQ, x, y);
  }

  /** Returns a new array of whether {@code x} equals {@code y}, for each element. */
  public static INDArray equal(Number x, Number y) {
    return NumpyCalls.binary("equal", BinaryOp.EQ, x, y);
  }

  /** Returns a new array of the exponential, for each element. */
  public static INDArray exp(INDArray x) {
    return NumpyCalls.unary("exp", UnaryOp.EXP, x);
  }

  /** Returns a new array of 2 to the power {@code x}, for each element. */
  public static INDArray exp2(INDArray x) {
    return NumpyCalls.unary("exp2", UnaryOp.EXP2, x);
  }

  /** Returns a new array of {@code exp(x) - 1}, for each element. It is accurate near zero. */
  public static INDArray expm1(INDArray x) {
    return NumpyCalls.unary("expm1", UnaryOp.EXPM1, x);
  }

  /** Returns a new array of the floor, for each element. */
  public static INDArray floor(INDArray x) {
    return NumpyCalls.unary("floor", UnaryOp.FLOOR, x);
  }

  /** Returns a new array of the floor of the exact {@code x / y}, for each element. */
  public static INDArray floorDivide(INDArray x, INDArray y) {
    return NumpyCalls.binary("floorDivide", BinaryOp.FLOOR_DIV, x, y);
  }

  /** Returns a new array of the floor of the exact {@code x / y}, for each element. */
  public static INDArray floorDivide(INDArray x, Number y) {
    return NumpyCalls.binary("floorDivide", BinaryOp.FLOOR_DIV, x, y);
  }

  /** Returns a new array of the floor of the exact {@code x / y}, for each element. */
  public static INDArray floorDivide(Number x, INDArray y) {
    return NumpyCalls.binary("floorDivide", BinaryOp.FLOOR_DIV, x, y);
  }

  /** Returns a new array of the floor of the exact {@code x / y}, for each element. */
  public static INDArray floorDivide(Number x, Number y) {
    return NumpyCalls.binary("floorDivide", BinaryOp.FLOOR_DIV, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, passing over NaN unless both are,
   * for each element.
   */
  public static INDArray fmax(INDArray x, INDArray y) {
    return NumpyCalls.binary("fmax", BinaryOp.FMAX, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, passing over NaN unless both are,
   * for each element.
   */
  public static INDArray fmax(INDArray x, Number y) {
    return NumpyCalls.binary("fmax", BinaryOp.FMAX, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, passing over NaN unless both are,
   * for each element.
   */
  public static INDArray fmax(Number x, INDArray y) {
    return NumpyCalls.binary("fmax", BinaryOp.FMAX, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, passing over NaN unless both are,
   * for each element.
   */
  public static INDArray fmax(Number x, Number y) {
    return NumpyCalls.binary("fmax", BinaryOp.FMAX, x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, passing over NaN unless both
   * are, for each element.
   */
  public static INDArray fmin(INDArray x, INDArray y) {
    return NumpyCalls.binary("fmin", BinaryOp.FMIN, x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, passing over NaN unless both
   * are, for each element.
   */
  public static INDArray fmin(INDArray x, Number y) {
    return NumpyCalls.binary("fmin", BinaryOp.FMIN, x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, passing over NaN unless both
   * are, for each element.
   */
  public static INDArray fmin(Number x, INDArray y) {
    return NumpyCalls.binary("fmin", BinaryOp.FMIN, x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, passing over NaN unless both
   * are, for each element.
   */
  public static INDArray fmin(Number x, Number y) {
    return NumpyCalls.binary("fmin", BinaryOp.FMIN, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public static INDArray fmod(INDArray x, INDArray y) {
    return NumpyCalls.binary("fmod", BinaryOp.FMOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public static INDArray fmod(INDArray x, Number y) {
    return NumpyCalls.binary("fmod", BinaryOp.FMOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public static INDArray fmod(Number x, INDArray y) {
    return NumpyCalls.binary("fmod", BinaryOp.FMOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code x}, as Java's
   * {@code %} gives, for each element.
   */
  public static INDArray fmod(Number x, Number y) {
    return NumpyCalls.binary("fmod", BinaryOp.FMOD, x, y);
  }

  /** Returns a new array of the greatest common divisor of the integers, for each element. */
  public static INDArray gcd(INDArray x, INDArray y) {
    return NumpyCalls.binary("gcd", BinaryOp.GCD, x, y);
  }

  /** Returns a new array of the greatest common divisor of the integers, for each element. */
  public static INDArray gcd(INDArray x, Number y) {
    return NumpyCalls.binary("gcd", BinaryOp.GCD, x, y);
  }

  /** Returns a new array of the greatest common divisor of the integers, for each element. */
  public static INDArray gcd(Number x, INDArray y) {
    return NumpyCalls.binary("gcd", BinaryOp.GCD, x, y);
  }

  /** Returns a new array of the greatest common divisor of the integers, for each element. */
  public static INDArray gcd(Number x, Number y) {
    return NumpyCalls.binary("gcd", BinaryOp.GCD, x, y);
  }

  /** Returns a new array of whether {@code x} is above {@code y}, for each element. */
  public static INDArray greater(INDArray x, INDArray y) {
    return NumpyCalls.binary("greater", BinaryOp.GT, x, y);
  }

  /** Returns a new array of whether {@code x} is above {@code y}, for each element. */
  public static INDArray greater(INDArray x, Number y) {
    return NumpyCalls.binary("greater", BinaryOp.GT, x, y);
  }

  /** Returns a new array of whether {@code x} is above {@code y}, for each element. */
  public static INDArray greater(Number x, INDArray y) {
    return NumpyCalls.binary("greater", BinaryOp.GT, x, y);
  }

  /** Returns a new array of whether {@code x} is above {@code y}, for each element. */
  public static INDArray greater(Number x, Number y) {
    return NumpyCalls.binary("greater", BinaryOp.GT, x, y);
  }

  /** Returns a new array of whether {@code x} is at least {@code y}, for each element. */
  public static INDArray greaterEqual(INDArray x, INDArray y) {
    return NumpyCalls.binary("greaterEqual", BinaryOp.GTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at least {@code y}, for each element. */
  public static INDArray greaterEqual(INDArray x, Number y) {
    return NumpyCalls.binary("greaterEqual", BinaryOp.GTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at least {@code y}, for each element. */
  public static INDArray greaterEqual(Number x, INDArray y) {
    return NumpyCalls.binary("greaterEqual", BinaryOp.GTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at least {@code y}, for each element. */
  public static INDArray greaterEqual(Number x, Number y) {
    return NumpyCalls.binary("greaterEqual", BinaryOp.GTE, x, y);
  }

  /**
   * Returns a new array of {@code sqrt(x^2 + y^2)}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray hypot(INDArray x, INDArray y) {
    return NumpyCalls.binary("hypot", BinaryOp.HYPOT, x, y);
  }

  /**
   * Returns a new array of {@code sqrt(x^2 + y^2)}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray hypot(INDArray x, Number y) {
    return NumpyCalls.binary("hypot", BinaryOp.HYPOT, x, y);
  }

  /**
   * Returns a new array of {@code sqrt(x^2 + y^2)}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray hypot(Number x, INDArray y) {
    return NumpyCalls.binary("hypot", BinaryOp.HYPOT, x, y);
  }

  /**
   * Returns a new array of {@code sqrt(x^2 + y^2)}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray hypot(Number x, Number y) {
    return NumpyCalls.binary("hypot", BinaryOp.HYPOT, x, y);
  }

  /** Returns a new array of whether {@code x} is neither NaN nor an infinity, for each element. */
  public static INDArray isfinite(INDArray x) {
    return NumpyCalls.unary("isfinite", UnaryOp.IS_FINITE, x);
  }

  /** Returns a new array of whether {@code x} is an infinity, for each element. */
  public static INDArray isinf(INDArray x) {
    return NumpyCalls.unary("isinf", UnaryOp.IS_INFINITE, x);
  }

  /** Returns a new array of whether {@code x} is NaN, for each element. */
  public static INDArray isnan(INDArray x) {
    return NumpyCalls.unary("isnan", UnaryOp.IS_NAN, x);
  }

  /** Returns a new array of the least common multiple of the integers, for each element. */
  public static INDArray lcm(INDArray x, INDArray y) {
    return NumpyCalls.binary("lcm", BinaryOp.LCM, x, y);
  }

  /** Returns a new array of the least common multiple of the integers, for each element. */
  public static INDArray lcm(INDArray x, Number y) {
    return NumpyCalls.binary("lcm", BinaryOp.LCM, x, y);
  }

  /** Returns a new array of the least common multiple of the integers, for each element. */
  public static INDArray lcm(Number x, INDArray y) {
    return NumpyCalls.binary("lcm", BinaryOp.LCM, x, y);
  }

  /** Returns a new array of the least common multiple of the integers, for each element. */
  public static INDArray lcm(Number x, Number y) {
    return NumpyCalls.binary("lcm", BinaryOp.LCM, x, y);
  }

  /** Returns a new array of whether {@code x} is below {@code y}, for each element. */
  public static INDArray less(INDArray x, INDArray y) {
    return NumpyCalls.binary("less", BinaryOp.LT, x, y);
  }

  /** Returns a new array of whether {@code x} is below {@code y}, for each element. */
  public static INDArray less(INDArray x, Number y) {
    return NumpyCalls.binary("less", BinaryOp.LT, x, y);
  }

  /** Returns a new array of whether {@code x} is below {@code y}, for each element. */
  public static INDArray less(Number x, INDArray y) {
    return NumpyCalls.binary("less", BinaryOp.LT, x, y);
  }

  /** Returns a new array of whether {@code x} is below {@code y}, for each element. */
  public static INDArray less(Number x, Number y) {
    return NumpyCalls.binary("less", BinaryOp.LT, x, y);
  }

  /** Returns a new array of whether {@code x} is at most {@code y}, for each element. */
  public static INDArray lessEqual(INDArray x, INDArray y) {
    return NumpyCalls.binary("lessEqual", BinaryOp.LTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at most {@code y}, for each element. */
  public static INDArray lessEqual(INDArray x, Number y) {
    return NumpyCalls.binary("lessEqual", BinaryOp.LTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at most {@code y}, for each element. */
  public static INDArray lessEqual(Number x, INDArray y) {
    return NumpyCalls.binary("lessEqual", BinaryOp.LTE, x, y);
  }

  /** Returns a new array of whether {@code x} is at most {@code y}, for each element. */
  public static INDArray lessEqual(Number x, Number y) {
    return NumpyCalls.binary("lessEqual", BinaryOp.LTE, x, y);
  }

  /** Returns a new array of the natural logarithm, for each element. */
  public static INDArray log(INDArray x) {
    return NumpyCalls.unary("log", UnaryOp.LOG, x);
  }

  /** Returns a new array of the logarithm to base 10, for each element. */
  public static INDArray log10(INDArray x) {
    return NumpyCalls.unary("log10", UnaryOp.LOG10, x);
  }

  /** Returns a new array of {@code log(1 + x)}, for each element. It is accurate near zero. */
  public static INDArray log1p(INDArray x) {
    return NumpyCalls.unary("log1p", UnaryOp.LOG1P, x);
  }

  /** Returns a new array of the logarithm to base 2, for each element. */
  public static INDArray log2(INDArray x) {
    return NumpyCalls.unary("log2", UnaryOp.LOG2, x);
  }

  /**
   * Returns a new array of {@code log(exp(x) + exp(y))}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray logaddexp(INDArray x, INDArray y) {
    return NumpyCalls.binary("logaddexp", BinaryOp.LOGADDEXP, x, y);
  }

  /**
   * Returns a new array of {@code log(exp(x) + exp(y))}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray logaddexp(INDArray x, Number y) {
    return NumpyCalls.binary("logaddexp", BinaryOp.LOGADDEXP, x, y);
  }

  /**
   * Returns a new array of {@code log(exp(x) + exp(y))}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray logaddexp(Number x, INDArray y) {
    return NumpyCalls.binary("logaddexp", BinaryOp.LOGADDEXP, x, y);
  }

  /**
   * Returns a new array of {@code log(exp(x) + exp(y))}, for each element. It overflows only if the
   * result does.
   */
  public static INDArray logaddexp(Number x, Number y) {
    return NumpyCalls.binary("logaddexp", BinaryOp.LOGADDEXP, x, y);
  }

  /** Returns a new array of whether neither {@code x} nor {@code y} is zero, for each element. */
  public static INDArray logicalAnd(INDArray x, INDArray y) {
    return NumpyCalls.binary("logicalAnd", BinaryOp.AND, x, y);
  }

  /** Returns a new array of whether neither {@code x} nor {@code y} is zero, for each element. */
  public static INDArray logicalAnd(INDArray x, Number y) {
    return NumpyCalls.binary("logicalAnd", BinaryOp.AND, x, y);
  }

  /** Returns a new array of whether neither {@code x} nor {@code y} is zero, for each element. */
  public static INDArray logicalAnd(Number x, INDArray y) {
    return NumpyCalls.binary("logicalAnd", BinaryOp.AND, x, y);
  }

  /** Returns a new array of whether neither {@code x} nor {@code y} is zero, for each element. */
  public static INDArray logicalAnd(Number x, Number y) {
    return NumpyCalls.binary("logicalAnd", BinaryOp.AND, x, y);
  }

  /** Returns a new array of whether {@code x} is zero or false, for each element. */
  public static INDArray logicalNot(INDArray x) {
    return NumpyCalls.unary("logicalNot", UnaryOp.NOT, x);
  }

  /** Returns a new array of whether {@code x} or {@code y} is not zero, for each element. */
  public static INDArray logicalOr(INDArray x, INDArray y) {
    return NumpyCalls.binary("logicalOr", BinaryOp.OR, x, y);
  }

  /** Returns a new array of whether {@code x} or {@code y} is not zero, for each element. */
  public static INDArray logicalOr(INDArray x, Number y) {
    return NumpyCalls.binary("logicalOr", BinaryOp.OR, x, y);
  }

  /** Returns a new array of whether {@code x} or {@code y} is not zero, for each element. */
  public static INDArray logicalOr(Number x, INDArray y) {
    return NumpyCalls.binary("logicalOr", BinaryOp.OR, x, y);
  }

  /** Returns a new array of whether {@code x} or {@code y} is not zero, for each element. */
  public static INDArray logicalOr(Number x, Number y) {
    return NumpyCalls.binary("logicalOr", BinaryOp.OR, x, y);
  }

  /**
   * Returns a new array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public static INDArray logicalXor(INDArray x, INDArray y) {
    return NumpyCalls.binary("logicalXor", BinaryOp.XOR, x, y);
  }

  /**
   * Returns a new array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public static INDArray logicalXor(INDArray x, Number y) {
    return NumpyCalls.binary("logicalXor", BinaryOp.XOR, x, y);
  }

  /**
   * Returns a new array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public static INDArray logicalXor(Number x, INDArray y) {
    return NumpyCalls.binary("logicalXor", BinaryOp.XOR, x, y);
  }

  /**
   * Returns a new array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public static INDArray logicalXor(Number x, Number y) {
    return NumpyCalls.binary("logicalXor", BinaryOp.XOR, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray mod(INDArray x, INDArray y) {
    return NumpyCalls.binary("mod", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray mod(INDArray x, Number y) {
    return NumpyCalls.binary("mod", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray mod(Number x, INDArray y) {
    return NumpyCalls.binary("mod", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray mod(Number x, Number y) {
    return NumpyCalls.binary("mod", BinaryOp.FLOOR_MOD, x, y);
  }

  /** Returns a new array of {@code x * y}, for each element. */
  public static INDArray multiply(INDArray x, INDArray y) {
    return NumpyCalls.binary("multiply", BinaryOp.MUL, x, y);
  }

  /** Returns a new array of {@code x * y}, for each element. */
  public static INDArray multiply(INDArray x, Number y) {
    return NumpyCalls.binary("multiply", BinaryOp.MUL, x, y);
  }

  /** Returns a new array of {@code x * y}, for each element. */
  public static INDArray multiply(Number x, INDArray y) {
    return NumpyCalls.binary("multiply", BinaryOp.MUL, x, y);
  }

  /** Returns a new array of {@code x * y}, for each element. */
  public static INDArray multiply(Number x, Number y) {
    return NumpyCalls.binary("multiply", BinaryOp.MUL, x, y);
  }

  /** Returns a new array of the negation, for each element. */
  public static INDArray negative(INDArray x) {
    return NumpyCalls.unary("negative", UnaryOp.NEG, x);
  }

  /** Returns a new array of whether {@code x} differs from {@code y}, for each element. */
  public static INDArray notEqual(INDArray x, INDArray y) {
    return NumpyCalls.binary("notEqual", BinaryOp.NEQ, x, y);
  }

  /** Returns a new array of whether {@code x} differs from {@code y}, for each element. */
  public static INDArray notEqual(INDArray x, Number y) {
    return NumpyCalls.binary("notEqual", BinaryOp.NEQ, x, y);
  }

  /** Returns a new array of whether {@code x} differs from {@code y}, for each element. */
  public static INDArray notEqual(Number x, INDArray y) {
    return NumpyCalls.binary("notEqual", BinaryOp.NEQ, x, y);
  }

  /** Returns a new array of whether {@code x} differs from {@code y}, for each element. */
  public static INDArray notEqual(Number x, Number y) {
    return NumpyCalls.binary("notEqual", BinaryOp.NEQ, x, y);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(INDArray x, INDArray exponent) {
    return NumpyCalls.binary("pow", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(INDArray x, Number exponent) {
    return NumpyCalls.binary("pow", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(Number x, INDArray exponent) {
    return NumpyCalls.binary("pow", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(Number x, Number exponent) {
    return NumpyCalls.binary("pow", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray power(INDArray x, INDArray exponent) {
    return NumpyCalls.binary("power", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray power(INDArray x, Number exponent) {
    return NumpyCalls.binary("power", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray power(Number x, INDArray exponent) {
    return NumpyCalls.binary("power", BinaryOp.POW, x, exponent);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray power(Number x, Number exponent) {
    return NumpyCalls.binary("power", BinaryOp.POW, x, exponent);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray remainder(INDArray x, INDArray y) {
    return NumpyCalls.binary("remainder", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray remainder(INDArray x, Number y) {
    return NumpyCalls.binary("remainder", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray remainder(Number x, INDArray y) {
    return NumpyCalls.binary("remainder", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public static INDArray remainder(Number x, Number y) {
    return NumpyCalls.binary("remainder", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the nearest whole number, for each element. Halves go to the even one.
   */
  public static INDArray rint(INDArray x) {
    return NumpyCalls.unary("rint", UnaryOp.RINT, x);
  }

  /** Returns a new array of the sign: -1, 0, 1 or NaN, for each element. */
  public static INDArray sign(INDArray x) {
    return NumpyCalls.unary("sign", UnaryOp.SIGN, x);
  }

  /** Returns a new array of whether the sign is minus, as that of -0.0 is, for each element. */
  public static INDArray signbit(INDArray x) {
    return NumpyCalls.unary("signbit", UnaryOp.SIGNBIT, x);
  }

  /** Returns a new array of the sine, for each element. */
  public static INDArray sin(INDArray x) {
    return NumpyCalls.unary("sin", UnaryOp.SIN, x);
  }

  /** Returns a new array of the hyperbolic sine, for each element. */
  public static INDArray sinh(INDArray x) {
    return NumpyCalls.unary("sinh", UnaryOp.SINH, x);
  }

  /** Returns a new array of the square root, for each element. */
  public static INDArray sqrt(INDArray x) {
    return NumpyCalls.unary("sqrt", UnaryOp.SQRT, x);
  }

  /** Returns a new array of the square, for each element. */
  public static INDArray square(INDArray x) {
    return NumpyCalls.unary("square", UnaryOp.SQUARE, x);
  }

  /** Returns a new array of {@code x - y}, for each element. */
  public static INDArray subtract(INDArray x, INDArray y) {
    return NumpyCalls.binary("subtract", BinaryOp.SUB, x, y);
  }

  /** Returns a new array of {@code x - y}, for each element. */
  public static INDArray subtract(INDArray x, Number y) {
    return NumpyCalls.binary("subtract", BinaryOp.SUB, x, y);
  }

  /** Returns a new array of {@code x - y}, for each element. */
  public static INDArray subtract(Number x, INDArray y) {
    return NumpyCalls.binary("subtract", BinaryOp.SUB, x, y);
  }

  /** Returns a new array of {@code x - y}, for each element. */
  public static INDArray subtract(Number x, Number y) {
    return NumpyCalls.binary("subtract", BinaryOp.SUB, x, y);
  }

  /** Returns a new array of the tangent, for each element. */
  public static INDArray tan(INDArray x) {
    return NumpyCalls.unary("tan", UnaryOp.TAN, x);
  }

  /** Returns a new array of the hyperbolic tangent, for each element. */
  public static INDArray tanh(INDArray x) {
    return NumpyCalls.unary("tanh", UnaryOp.TANH, x);
  }

  /** Returns a new array of the whole part, for each element. */
  public static INDArray trunc(INDArray x) {
    return NumpyCalls.unary("trunc", UnaryOp.TRUNC, x);
  }
}
