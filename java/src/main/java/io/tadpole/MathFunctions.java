package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.UnaryOp;

/**
 * Element-wise functions, with broadcasting. A {@code double} operand that is a whole number leaves
 * an integer array its type. As in ND4J, arithmetic on an integer array and a float one truncates
 * the latter first, except in {@link #truncMod}; {@link INDArray#add(INDArray)} and its kin give
 * floats. Call these through {@link NDMath}; this class only groups them.
 */
public abstract sealed class MathFunctions permits MathReductions {
  MathFunctions() {}

  /** Returns a new array of the absolute value of each element. */
  public INDArray abs(INDArray x) {
    return Engine.unary("abs", UnaryOp.ABS, x);
  }

  /** Returns a new array of the negation of each element. */
  public INDArray neg(INDArray x) {
    return Engine.unary("neg", UnaryOp.NEG, x);
  }

  /** Returns a new array of the sign (-1, 0, 1 or NaN) of each element. */
  public INDArray sign(INDArray x) {
    return Engine.unary("sign", UnaryOp.SIGN, x);
  }

  /** Returns a new array of the floor of each element. */
  public INDArray floor(INDArray x) {
    return Engine.unary("floor", UnaryOp.FLOOR, x);
  }

  /** Returns a new array of the ceiling of each element. */
  public INDArray ceil(INDArray x) {
    return Engine.unary("ceil", UnaryOp.CEIL, x);
  }

  /** Returns a new array of the nearest whole number, halves away from zero, of each element. */
  public INDArray round(INDArray x) {
    return Engine.unary("round", UnaryOp.ROUND, x);
  }

  /** Returns a new array of the square of each element. */
  public INDArray square(INDArray x) {
    return Engine.unary("square", UnaryOp.SQUARE, x);
  }

  /** Returns a new array of the cube of each element. */
  public INDArray cube(INDArray x) {
    return Engine.unary("cube", UnaryOp.CUBE, x);
  }

  /** Returns a new array of the square root of each element. */
  public INDArray sqrt(INDArray x) {
    return Engine.unary("sqrt", UnaryOp.SQRT, x);
  }

  /** Returns a new array of one over the square root of each element. */
  public INDArray rsqrt(INDArray x) {
    return Engine.unary("rsqrt", UnaryOp.RSQRT, x);
  }

  /** Returns a new array of the reciprocal of each element. */
  public INDArray reciprocal(INDArray x) {
    return Engine.unary("reciprocal", UnaryOp.RECIPROCAL, x);
  }

  /** Returns a new array of the exponential of each element. */
  public INDArray exp(INDArray x) {
    return Engine.unary("exp", UnaryOp.EXP, x);
  }

  /** Returns a new array of {@code exp(x) - 1} for each element. */
  public INDArray expm1(INDArray x) {
    return Engine.unary("expm1", UnaryOp.EXPM1, x);
  }

  /** Returns a new array of the natural logarithm of each element. */
  public INDArray log(INDArray x) {
    return Engine.unary("log", UnaryOp.LOG, x);
  }

  /** Returns a new array of the logarithm of each element to {@code base}. */
  public INDArray log(INDArray x, double base) {
    return Engine.binary("log", BinaryOp.LOG_BASE, x, base);
  }

  /** Returns a new array of {@code log(1 + x)} for each element. */
  public INDArray log1p(INDArray x) {
    return Engine.unary("log1p", UnaryOp.LOG1P, x);
  }

  /** Returns a new array of the error function of each element. */
  public INDArray erf(INDArray x) {
    return Engine.unary("erf", UnaryOp.ERF, x);
  }

  /** Returns a new array of the complementary error function of each element. */
  public INDArray erfc(INDArray x) {
    return Engine.unary("erfc", UnaryOp.ERFC, x);
  }

  /** Returns a new array of the sine of each element. */
  public INDArray sin(INDArray x) {
    return Engine.unary("sin", UnaryOp.SIN, x);
  }

  /** Returns a new array of the cosine of each element. */
  public INDArray cos(INDArray x) {
    return Engine.unary("cos", UnaryOp.COS, x);
  }

  /** Returns a new array of the tangent of each element. */
  public INDArray tan(INDArray x) {
    return Engine.unary("tan", UnaryOp.TAN, x);
  }

  /** Returns a new array of the inverse sine of each element. */
  public INDArray asin(INDArray x) {
    return Engine.unary("asin", UnaryOp.ASIN, x);
  }

  /** Returns a new array of the inverse cosine of each element. */
  public INDArray acos(INDArray x) {
    return Engine.unary("acos", UnaryOp.ACOS, x);
  }

  /** Returns a new array of the inverse tangent of each element. */
  public INDArray atan(INDArray x) {
    return Engine.unary("atan", UnaryOp.ATAN, x);
  }

  /** Returns a new array of the hyperbolic sine of each element. */
  public INDArray sinh(INDArray x) {
    return Engine.unary("sinh", UnaryOp.SINH, x);
  }

  /** Returns a new array of the hyperbolic cosine of each element. */
  public INDArray cosh(INDArray x) {
    return Engine.unary("cosh", UnaryOp.COSH, x);
  }

  /** Returns a new array of the hyperbolic tangent of each element. */
  public INDArray tanh(INDArray x) {
    return Engine.unary("tanh", UnaryOp.TANH, x);
  }

  /** Returns a new array of the inverse hyperbolic sine of each element. */
  public INDArray asinh(INDArray x) {
    return Engine.unary("asinh", UnaryOp.ASINH, x);
  }

  /** Returns a new array of the inverse hyperbolic cosine of each element. */
  public INDArray acosh(INDArray x) {
    return Engine.unary("acosh", UnaryOp.ACOSH, x);
  }

  /** Returns a new array of the inverse hyperbolic tangent of each element. */
  public INDArray atanh(INDArray x) {
    return Engine.unary("atanh", UnaryOp.ATANH, x);
  }

  /**
   * Returns a new array of a rational approximation of {@code 1.7159 * tanh(2 * x / 3)} for each
   * element.
   */
  public INDArray rationalTanh(INDArray x) {
    return Engine.unary("rationalTanh", UnaryOp.RATIONAL_TANH, x);
  }

  /** Returns a new array of {@code max(tanh(x), 0)} for each element. */
  public INDArray rectifiedTanh(INDArray x) {
    return Engine.unary("rectifiedTanh", UnaryOp.RECTIFIED_TANH, x);
  }

  /** Returns a new BOOL array of where {@code x} is neither NaN nor an infinity. */
  public INDArray isFinite(INDArray x) {
    return Engine.unary("isFinite", UnaryOp.IS_FINITE, x);
  }

  /** Returns a new BOOL array of where {@code x} is an infinity. */
  public INDArray isInfinite(INDArray x) {
    return Engine.unary("isInfinite", UnaryOp.IS_INFINITE, x);
  }

  /** Returns a new BOOL array of where {@code x} is NaN. */
  public INDArray isNaN(INDArray x) {
    return Engine.unary("isNaN", UnaryOp.IS_NAN, x);
  }

  /** Returns a new array of {@code x + y}. */
  public INDArray add(INDArray x, INDArray y) {
    return inLeftType("add", BinaryOp.ADD, x, y);
  }

  /** Returns a new array of {@code x + y}. */
  public INDArray add(INDArray x, double y) {
    return Engine.binary("add", BinaryOp.ADD, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code x - y}. */
  public INDArray sub(INDArray x, INDArray y) {
    return inLeftType("sub", BinaryOp.SUB, x, y);
  }

  /** Returns a new array of {@code x - y}. */
  public INDArray sub(INDArray x, double y) {
    return Engine.binary("sub", BinaryOp.SUB, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code x * y}. */
  public INDArray mul(INDArray x, INDArray y) {
    return inLeftType("mul", BinaryOp.MUL, x, y);
  }

  /** Returns a new array of {@code x * y}. */
  public INDArray mul(INDArray x, double y) {
    return Engine.binary("mul", BinaryOp.MUL, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code x / y}. */
  public INDArray div(INDArray x, INDArray y) {
    return inLeftType("div", BinaryOp.DIV, x, y);
  }

  /** Returns a new array of {@code x / y}. */
  public INDArray div(INDArray x, double y) {
    return Engine.binary("div", BinaryOp.DIV, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code y - x}. */
  public INDArray rsub(INDArray x, INDArray y) {
    return inLeftType("rsub", BinaryOp.RSUB, x, y);
  }

  /** Returns a new array of {@code y - x}. */
  public INDArray rsub(INDArray x, double y) {
    return Engine.binary("rsub", BinaryOp.RSUB, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code y / x}. */
  public INDArray rdiv(INDArray x, INDArray y) {
    return inLeftType("rdiv", BinaryOp.RDIV, x, y);
  }

  /** Returns a new array of {@code y / x}. */
  public INDArray rdiv(INDArray x, double y) {
    return Engine.binary("rdiv", BinaryOp.RDIV, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code x} to the power {@code y}. */
  public INDArray pow(INDArray x, INDArray y) {
    return inLeftType("pow", BinaryOp.POW, x, y);
  }

  /** Returns a new array of {@code x} to the power {@code y}. */
  public INDArray pow(INDArray x, double y) {
    return Engine.binary("pow", BinaryOp.POW, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of the remainder of {@code x / y} with the sign of {@code y}. */
  public INDArray floorMod(INDArray x, INDArray y) {
    return inLeftType("floorMod", BinaryOp.FLOOR_MOD, x, y);
  }

  /**
   * Returns a new array of the remainder of {@code x / y}. As in ND4J it has the sign of {@code x};
   * for that of {@code y}, pass {@code Nd4j.scalar(y)}.
   */
  public INDArray floorMod(INDArray x, double y) {
    return Engine.binary("floorMod", BinaryOp.FMOD, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of the remainder of {@code x / y}. As in ND4J it has the sign of {@code x}
   * for integers, and that of {@code y} for floats.
   */
  public INDArray mod(INDArray x, INDArray y) {
    boolean integers = required("mod", x).dataType().isIntType();
    return inLeftType("mod", integers ? BinaryOp.FMOD : BinaryOp.FLOOR_MOD, x, y);
  }

  /** Returns a new array of the remainder with the sign of {@code x}, as Java's {@code %} gives. */
  public INDArray truncMod(INDArray x, INDArray y) {
    return Engine.binary("truncMod", BinaryOp.FMOD, x, y);
  }

  /** Returns a new array of the floor of the exact {@code x / y}. */
  public INDArray floorDiv(INDArray x, INDArray y) {
    return inLeftType("floorDiv", BinaryOp.FLOOR_DIV, x, y);
  }

  /** Returns a new array of the square of {@code x - y}. */
  public INDArray squaredDifference(INDArray x, INDArray y) {
    return inLeftType("squaredDifference", BinaryOp.SQUARED_DIFFERENCE, x, y);
  }

  /** Returns a new array of the larger of each pair of elements. */
  public INDArray max(INDArray x, INDArray y) {
    return inLeftType("max", BinaryOp.MAX, x, y);
  }

  /** Returns a new array of the smaller of each pair of elements. */
  public INDArray min(INDArray x, INDArray y) {
    return inLeftType("min", BinaryOp.MIN, x, y);
  }

  /** Returns a new array of the integers {@code x << y}. */
  public INDArray bitShift(INDArray x, INDArray y) {
    return Engine.binary("bitShift", BinaryOp.BIT_SHIFT, x, y);
  }

  /** Returns a new array of the integers {@code x >> y}. */
  public INDArray bitShiftRight(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRight", BinaryOp.BIT_SHIFT_RIGHT, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated left by {@code y}. */
  public INDArray bitShiftRotl(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRotl", BinaryOp.BIT_SHIFT_ROTL, x, y);
  }

  /** Returns a new array of the bits of {@code x} rotated right by {@code y}. */
  public INDArray bitShiftRotr(INDArray x, INDArray y) {
    return Engine.binary("bitShiftRotr", BinaryOp.BIT_SHIFT_ROTR, x, y);
  }

  /**
   * Returns a new array of {@code Math.atan2(y, x)}. {@link Transforms#atan2} takes {@code x}
   * first.
   */
  public INDArray atan2(INDArray y, INDArray x) {
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /** Returns a new BOOL array of where neither is zero. */
  public INDArray and(INDArray x, INDArray y) {
    return Engine.binary("and", BinaryOp.AND, x, y);
  }

  /** Returns a new BOOL array of where either is not zero. */
  public INDArray or(INDArray x, INDArray y) {
    return Engine.binary("or", BinaryOp.OR, x, y);
  }

  /** Returns a new BOOL array of where exactly one is zero. */
  public INDArray xor(INDArray x, INDArray y) {
    return Engine.binary("xor", BinaryOp.XOR, x, y);
  }

  /** Returns a new array of {@code x > cutoff ? 1 : 0}. */
  public INDArray step(INDArray x, double cutoff) {
    return Engine.binary("step", BinaryOp.STEP, x, Engine.wholeIfPossible(cutoff));
  }

  /** Returns a new array of the elements limited to {@code low} and {@code high}. NaN stays. */
  public INDArray clipByValue(INDArray x, double low, double high) {
    return FormulaCalls.clip(
        "clipByValue", x, Engine.wholeIfPossible(low), Engine.wholeIfPossible(high));
  }

  private static INDArray inLeftType(String op, BinaryOp row, INDArray x, INDArray y) {
    return Engine.binaryInLeftType(op, row, x, y, false);
  }
}
