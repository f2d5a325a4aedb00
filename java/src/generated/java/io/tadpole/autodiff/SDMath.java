// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import org.jspecify.annotations.Nullable;

/** The element-wise functions of a graph, with broadcasting. See {@code SameDiff.math()}. */
public final class SDMath {
  private final SameDiff graph;

  SDMath(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the absolute value, for each element. */
  public SDVariable abs(SDVariable x) {
    return abs((String) null, x);
  }

  /** Returns a new variable of the absolute value, for each element. It is called {@code name}. */
  public SDVariable abs(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("abs", new Operation.Unary(UnaryOp.ABS)), x);
  }

  /** Returns a new variable of the inverse cosine, for each element. */
  public SDVariable acos(SDVariable x) {
    return acos((String) null, x);
  }

  /** Returns a new variable of the inverse cosine, for each element. It is called {@code name}. */
  public SDVariable acos(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("acos", new Operation.Unary(UnaryOp.ACOS)), x);
  }

  /** Returns a new variable of {@code x + y}, for each element. */
  public SDVariable add(SDVariable x, SDVariable y) {
    return add((String) null, x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. It is called {@code name}. */
  public SDVariable add(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("add", new Operation.Binary(BinaryOp.ADD)), x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. */
  public SDVariable add(SDVariable x, double y) {
    return add((String) null, x, y);
  }

  /** Returns a new variable of {@code x + y}, for each element. It is called {@code name}. */
  public SDVariable add(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("add", new Operation.WithNumber(BinaryOp.ADD, y, false)), x);
  }

  /** Returns a new variable of the inverse sine, for each element. */
  public SDVariable asin(SDVariable x) {
    return asin((String) null, x);
  }

  /** Returns a new variable of the inverse sine, for each element. It is called {@code name}. */
  public SDVariable asin(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("asin", new Operation.Unary(UnaryOp.ASIN)), x);
  }

  /** Returns a new variable of the inverse tangent, for each element. */
  public SDVariable atan(SDVariable x) {
    return atan((String) null, x);
  }

  /** Returns a new variable of the inverse tangent, for each element. It is called {@code name}. */
  public SDVariable atan(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("atan", new Operation.Unary(UnaryOp.ATAN)), x);
  }

  /** Returns a new variable of the ceiling, for each element. */
  public SDVariable ceil(SDVariable x) {
    return ceil((String) null, x);
  }

  /** Returns a new variable of the ceiling, for each element. It is called {@code name}. */
  public SDVariable ceil(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("ceil", new Operation.Unary(UnaryOp.CEIL)), x);
  }

  /** Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. */
  public SDVariable clipByValue(SDVariable x, double low, double high) {
    return clipByValue((String) null, x, low, high);
  }

  /**
   * Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. It
   * is called {@code name}.
   */
  public SDVariable clipByValue(@Nullable String name, SDVariable x, double low, double high) {
    return graph.apply(
        name, new Node("clipByValue", new Operation.ClipByValue(low, high)).called("min"), x);
  }

  /** Returns a new variable of the cosine, for each element. */
  public SDVariable cos(SDVariable x) {
    return cos((String) null, x);
  }

  /** Returns a new variable of the cosine, for each element. It is called {@code name}. */
  public SDVariable cos(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cos", new Operation.Unary(UnaryOp.COS)), x);
  }

  /** Returns a new variable of the hyperbolic cosine, for each element. */
  public SDVariable cosh(SDVariable x) {
    return cosh((String) null, x);
  }

  /**
   * Returns a new variable of the hyperbolic cosine, for each element. It is called {@code name}.
   */
  public SDVariable cosh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cosh", new Operation.Unary(UnaryOp.COSH)), x);
  }

  /** Returns a new variable of the cube, for each element. */
  public SDVariable cube(SDVariable x) {
    return cube((String) null, x);
  }

  /** Returns a new variable of the cube, for each element. It is called {@code name}. */
  public SDVariable cube(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cube", new Operation.Unary(UnaryOp.CUBE)), x);
  }

  /** Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. */
  public SDVariable div(SDVariable x, SDVariable y) {
    return div((String) null, x, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. It
   * is called {@code name}.
   */
  public SDVariable div(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("div", new Operation.Binary(BinaryOp.DIV)), x, y);
  }

  /** Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. */
  public SDVariable div(SDVariable x, double y) {
    return div((String) null, x, y);
  }

  /**
   * Returns a new variable of {@code x / y}, for each element. Integers truncate towards zero. It
   * is called {@code name}.
   */
  public SDVariable div(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("div", new Operation.WithNumber(BinaryOp.DIV, y, false)), x);
  }

  /** Returns a new variable of the error function, for each element. */
  public SDVariable erf(SDVariable x) {
    return erf((String) null, x);
  }

  /** Returns a new variable of the error function, for each element. It is called {@code name}. */
  public SDVariable erf(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("erf", new Operation.Unary(UnaryOp.ERF)), x);
  }

  /** Returns a new variable of the exponential, for each element. */
  public SDVariable exp(SDVariable x) {
    return exp((String) null, x);
  }

  /** Returns a new variable of the exponential, for each element. It is called {@code name}. */
  public SDVariable exp(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("exp", new Operation.Unary(UnaryOp.EXP)), x);
  }

  /** Returns a new variable of {@code exp(x) - 1}, for each element. It is accurate near zero. */
  public SDVariable expm1(SDVariable x) {
    return expm1((String) null, x);
  }

  /**
   * Returns a new variable of {@code exp(x) - 1}, for each element. It is accurate near zero. It is
   * called {@code name}.
   */
  public SDVariable expm1(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("expm1", new Operation.Unary(UnaryOp.EXPM1)), x);
  }

  /** Returns a new variable of the floor, for each element. */
  public SDVariable floor(SDVariable x) {
    return floor((String) null, x);
  }

  /** Returns a new variable of the floor, for each element. It is called {@code name}. */
  public SDVariable floor(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("floor", new Operation.Unary(UnaryOp.FLOOR)), x);
  }

  /** Returns a new variable of the natural logarithm, for each element. */
  public SDVariable log(SDVariable x) {
    return log((String) null, x);
  }

  /**
   * Returns a new variable of the natural logarithm, for each element. It is called {@code name}.
   */
  public SDVariable log(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("log", new Operation.Unary(UnaryOp.LOG)), x);
  }

  /** Returns a new variable of {@code log(1 + x)}, for each element. It is accurate near zero. */
  public SDVariable log1p(SDVariable x) {
    return log1p((String) null, x);
  }

  /**
   * Returns a new variable of {@code log(1 + x)}, for each element. It is accurate near zero. It is
   * called {@code name}.
   */
  public SDVariable log1p(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("log1p", new Operation.Unary(UnaryOp.LOG1P)), x);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable max(SDVariable x, SDVariable y) {
    return max((String) null, x, y);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("max", new Operation.Binary(BinaryOp.MAX)), x, y);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable min(SDVariable x, SDVariable y) {
    return min((String) null, x, y);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("min", new Operation.Binary(BinaryOp.MIN)), x, y);
  }

  /** Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public SDVariable mish(SDVariable x) {
    return mish((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. It is called
   * {@code name}.
   */
  public SDVariable mish(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("mish", new Operation.Unary(UnaryOp.MISH)), x);
  }

  /** Returns a new variable of {@code x * y}, for each element. */
  public SDVariable mul(SDVariable x, SDVariable y) {
    return mul((String) null, x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. It is called {@code name}. */
  public SDVariable mul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("mul", new Operation.Binary(BinaryOp.MUL)), x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. */
  public SDVariable mul(SDVariable x, double y) {
    return mul((String) null, x, y);
  }

  /** Returns a new variable of {@code x * y}, for each element. It is called {@code name}. */
  public SDVariable mul(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("mul", new Operation.WithNumber(BinaryOp.MUL, y, false)), x);
  }

  /** Returns a new variable of the negation, for each element. */
  public SDVariable neg(SDVariable x) {
    return neg((String) null, x);
  }

  /** Returns a new variable of the negation, for each element. It is called {@code name}. */
  public SDVariable neg(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("neg", new Operation.Unary(UnaryOp.NEG)), x);
  }

  /** Returns a new variable of {@code x} to the power {@code exponent}, for each element. */
  public SDVariable pow(SDVariable x, SDVariable exponent) {
    return pow((String) null, x, exponent);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. It is
   * called {@code name}.
   */
  public SDVariable pow(@Nullable String name, SDVariable x, SDVariable exponent) {
    return graph.apply(name, new Node("pow", new Operation.Binary(BinaryOp.POW)), x, exponent);
  }

  /** Returns a new variable of {@code x} to the power {@code exponent}, for each element. */
  public SDVariable pow(SDVariable x, double exponent) {
    return pow((String) null, x, exponent);
  }

  /**
   * Returns a new variable of {@code x} to the power {@code exponent}, for each element. It is
   * called {@code name}.
   */
  public SDVariable pow(@Nullable String name, SDVariable x, double exponent) {
    return graph.apply(
        name, new Node("pow", new Operation.WithNumber(BinaryOp.POW, exponent, false)), x);
  }

  /** Returns a new variable of {@code 1 / x}, for each element. */
  public SDVariable reciprocal(SDVariable x) {
    return reciprocal((String) null, x);
  }

  /** Returns a new variable of {@code 1 / x}, for each element. It is called {@code name}. */
  public SDVariable reciprocal(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("reciprocal", new Operation.Unary(UnaryOp.RECIPROCAL)), x);
  }

  /**
   * Returns a new variable of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual.
   */
  public SDVariable round(SDVariable x) {
    return round((String) null, x);
  }

  /**
   * Returns a new variable of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual. It is called
   * {@code name}.
   */
  public SDVariable round(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("round", new Operation.Unary(UnaryOp.ROUND)), x);
  }

  /** Returns a new variable of one over the square root, for each element. */
  public SDVariable rsqrt(SDVariable x) {
    return rsqrt((String) null, x);
  }

  /**
   * Returns a new variable of one over the square root, for each element. It is called {@code
   * name}.
   */
  public SDVariable rsqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("rsqrt", new Operation.Unary(UnaryOp.RSQRT)), x);
  }

  /** Returns a new variable of the sign: -1, 0, 1 or NaN, for each element. */
  public SDVariable sign(SDVariable x) {
    return sign((String) null, x);
  }

  /**
   * Returns a new variable of the sign: -1, 0, 1 or NaN, for each element. It is called {@code
   * name}.
   */
  public SDVariable sign(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sign", new Operation.Unary(UnaryOp.SIGN)), x);
  }

  /** Returns a new variable of the sine, for each element. */
  public SDVariable sin(SDVariable x) {
    return sin((String) null, x);
  }

  /** Returns a new variable of the sine, for each element. It is called {@code name}. */
  public SDVariable sin(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sin", new Operation.Unary(UnaryOp.SIN)), x);
  }

  /** Returns a new variable of the hyperbolic sine, for each element. */
  public SDVariable sinh(SDVariable x) {
    return sinh((String) null, x);
  }

  /** Returns a new variable of the hyperbolic sine, for each element. It is called {@code name}. */
  public SDVariable sinh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sinh", new Operation.Unary(UnaryOp.SINH)), x);
  }

  /** Returns a new variable of the square root, for each element. */
  public SDVariable sqrt(SDVariable x) {
    return sqrt((String) null, x);
  }

  /** Returns a new variable of the square root, for each element. It is called {@code name}. */
  public SDVariable sqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sqrt", new Operation.Unary(UnaryOp.SQRT)), x);
  }

  /** Returns a new variable of the square, for each element. */
  public SDVariable square(SDVariable x) {
    return square((String) null, x);
  }

  /** Returns a new variable of the square, for each element. It is called {@code name}. */
  public SDVariable square(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("square", new Operation.Unary(UnaryOp.SQUARE)), x);
  }

  /** Returns a new variable of the square of {@code x - y}, for each element. */
  public SDVariable squaredDifference(SDVariable x, SDVariable y) {
    return squaredDifference((String) null, x, y);
  }

  /**
   * Returns a new variable of the square of {@code x - y}, for each element. It is called {@code
   * name}.
   */
  public SDVariable squaredDifference(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(
        name,
        new Node("squaredDifference", new Operation.Binary(BinaryOp.SQUARED_DIFFERENCE)).called("square"),
        x,
        y);
  }

  /** Returns a new variable of {@code x - y}, for each element. */
  public SDVariable sub(SDVariable x, SDVariable y) {
    return sub((String) null, x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. It is called {@code name}. */
  public SDVariable sub(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, new Node("sub", new Operation.Binary(BinaryOp.SUB)), x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. */
  public SDVariable sub(SDVariable x, double y) {
    return sub((String) null, x, y);
  }

  /** Returns a new variable of {@code x - y}, for each element. It is called {@code name}. */
  public SDVariable sub(@Nullable String name, SDVariable x, double y) {
    return graph.apply(name, new Node("sub", new Operation.WithNumber(BinaryOp.SUB, y, false)), x);
  }

  /** Returns a new variable of the tangent, for each element. */
  public SDVariable tan(SDVariable x) {
    return tan((String) null, x);
  }

  /** Returns a new variable of the tangent, for each element. It is called {@code name}. */
  public SDVariable tan(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("tan", new Operation.Unary(UnaryOp.TAN)), x);
  }

  /** Returns a new variable of the hyperbolic tangent, for each element. */
  public SDVariable tanh(SDVariable x) {
    return tanh((String) null, x);
  }

  /**
   * Returns a new variable of the hyperbolic tangent, for each element. It is called {@code name}.
   */
  public SDVariable tanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("tanh", new Operation.Unary(UnaryOp.TANH)), x);
  }
}
