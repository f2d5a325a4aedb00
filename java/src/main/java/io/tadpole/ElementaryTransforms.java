package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.UnaryOp;

/**
 * Powers, logarithms, rounding and special functions of each element. Those with fractional results
 * give the default floating-point type for integers, and refuse to overwrite them. Call these
 * through {@link Transforms}; this class only groups them.
 */
public abstract sealed class ElementaryTransforms extends TrigonometricTransforms
    permits AxisTransforms {
  ElementaryTransforms() {}

  /** Returns a new array of the exponential of each element. */
  public static INDArray exp(INDArray x) {
    return exp(x, true);
  }

  /**
   * Returns the exponential of each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray exp(INDArray x, boolean dup) {
    return Engine.unary("exp", UnaryOp.EXP, x, dup);
  }

  /** Returns a new array of {@code exp(x) - 1} for each element. */
  public static INDArray expm1(INDArray x) {
    return expm1(x, true);
  }

  /**
   * Returns {@code exp(x) - 1} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray expm1(INDArray x, boolean dup) {
    return Engine.unary("expm1", UnaryOp.EXPM1, x, dup);
  }

  /** Returns a new array of the natural logarithm of each element. */
  public static INDArray log(INDArray x) {
    return log(x, true);
  }

  /**
   * Returns the natural logarithm of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray log(INDArray x, boolean dup) {
    return Engine.unary("log", UnaryOp.LOG, x, dup);
  }

  /** Returns a new array of the logarithm of each element to {@code base}. */
  public static INDArray log(INDArray x, double base) {
    return log(x, base, true);
  }

  /**
   * Returns the logarithm of each element to {@code base}: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray log(INDArray x, double base, boolean dup) {
    return Engine.binary("log", BinaryOp.LOG_BASE, x, base, dup);
  }

  /** Returns a new array of {@code log(1 + x)} for each element. */
  public static INDArray log1p(INDArray x) {
    return log1p(x, true);
  }

  /**
   * Returns {@code log(1 + x)} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray log1p(INDArray x, boolean dup) {
    return Engine.unary("log1p", UnaryOp.LOG1P, x, dup);
  }

  /** Returns a new array of the square root of each element. */
  public static INDArray sqrt(INDArray x) {
    return sqrt(x, true);
  }

  /**
   * Returns the square root of each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray sqrt(INDArray x, boolean dup) {
    return Engine.unary("sqrt", UnaryOp.SQRT, x, dup);
  }

  /** Returns a new array of the absolute value of each element. */
  public static INDArray abs(INDArray x) {
    return abs(x, true);
  }

  /**
   * Returns the absolute value of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray abs(INDArray x, boolean dup) {
    return Engine.unary("abs", UnaryOp.ABS, x, dup);
  }

  /** Returns a new array of the negation of each element. */
  public static INDArray neg(INDArray x) {
    return neg(x, true);
  }

  /**
   * Returns the negation of each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray neg(INDArray x, boolean dup) {
    return Engine.unary("neg", UnaryOp.NEG, x, dup);
  }

  /** Returns a new array of the sign (-1, 0, 1 or NaN) of each element. */
  public static INDArray sign(INDArray x) {
    return sign(x, true);
  }

  /**
   * Returns the sign (-1, 0, 1 or NaN) of each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray sign(INDArray x, boolean dup) {
    return Engine.unary("sign", UnaryOp.SIGN, x, dup);
  }

  /** Returns a new array of the floor of each element. */
  public static INDArray floor(INDArray x) {
    return floor(x, true);
  }

  /** Returns the floor of each element: in a new array if {@code dup} is set, else in {@code x}. */
  public static INDArray floor(INDArray x, boolean dup) {
    return Engine.unary("floor", UnaryOp.FLOOR, x, dup);
  }

  /** Returns a new array of the ceiling of each element. */
  public static INDArray ceil(INDArray x) {
    return ceil(x, true);
  }

  /**
   * Returns the ceiling of each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray ceil(INDArray x, boolean dup) {
    return Engine.unary("ceil", UnaryOp.CEIL, x, dup);
  }

  /** Returns a new array of the ceiling of each element. */
  public static INDArray ceiling(INDArray x) {
    return ceiling(x, true);
  }

  /**
   * Returns the ceiling of each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray ceiling(INDArray x, boolean dup) {
    return Engine.unary("ceiling", UnaryOp.CEIL, x, dup);
  }

  /** Returns a new array of the nearest whole number, halves away from zero, of each element. */
  public static INDArray round(INDArray x) {
    return round(x, true);
  }

  /**
   * Returns the nearest whole number, halves away from zero, of each element: in a new array if
   * {@code dup} is set, else in {@code x}.
   */
  public static INDArray round(INDArray x, boolean dup) {
    return Engine.unary("round", UnaryOp.ROUND, x, dup);
  }

  /** Returns a new array of the reciprocal, with 0 for 0, of each element. */
  public static INDArray reciprocalOrZero(INDArray x) {
    return reciprocalOrZero(x, true);
  }

  /**
   * Returns the reciprocal, with 0 for 0, of each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray reciprocalOrZero(INDArray x, boolean dup) {
    return Engine.unary("reciprocalOrZero", UnaryOp.RECIPROCAL_OR_ZERO, x, dup);
  }

  /** Returns a new array of the error function of each element. */
  public static INDArray erf(INDArray x) {
    return erf(x, true);
  }

  /**
   * Returns the error function of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray erf(INDArray x, boolean dup) {
    return Engine.unary("erf", UnaryOp.ERF, x, dup);
  }

  /** Returns a new array of the complementary error function of each element. */
  public static INDArray erfc(INDArray x) {
    return erfc(x, true);
  }

  /**
   * Returns the complementary error function of each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray erfc(INDArray x, boolean dup) {
    return Engine.unary("erfc", UnaryOp.ERFC, x, dup);
  }

  /** Returns a new array of {@code log(abs(gamma(x)))} for each element. */
  public static INDArray lgamma(INDArray x) {
    return lgamma(x, true);
  }

  /**
   * Returns {@code log(abs(gamma(x)))} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray lgamma(INDArray x, boolean dup) {
    return Engine.unary("lgamma", UnaryOp.LGAMMA, x, dup);
  }

  /** Returns a copy of {@code x}. */
  public static INDArray identity(INDArray x) {
    return identity(x, true);
  }

  /** Returns a copy of {@code x} if {@code dup} is set, else {@code x}. */
  public static INDArray identity(INDArray x, boolean dup) {
    Bridge.required("identity", x);
    return dup ? ArrayCalls.copy("identity", x, x.dataType(), x.ordering()) : x;
  }
}
