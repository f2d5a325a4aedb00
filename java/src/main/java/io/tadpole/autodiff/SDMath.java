package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDBaseOps.GENERATED;

import org.jspecify.annotations.Nullable;

/** The element-wise functions of a graph. See {@link SameDiff#math()}. */
public final class SDMath {
  private final SameDiff graph;

  SDMath(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the absolute value. */
  public SDVariable abs(SDVariable x) {
    return abs(GENERATED, x);
  }

  /** Like {@link #abs(SDVariable)}, with a name for the result. */
  public SDVariable abs(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ABS, Attributes.NONE, x);
  }

  /** Returns a new variable of the negation. */
  public SDVariable neg(SDVariable x) {
    return neg(GENERATED, x);
  }

  /** Like {@link #neg(SDVariable)}, with a name for the result. */
  public SDVariable neg(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.NEG, Attributes.NONE, x);
  }

  /** Returns a new variable of the square. */
  public SDVariable square(SDVariable x) {
    return square(GENERATED, x);
  }

  /** Like {@link #square(SDVariable)}, with a name for the result. */
  public SDVariable square(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SQUARE, Attributes.NONE, x);
  }

  /** Returns a new variable of the cube. */
  public SDVariable cube(SDVariable x) {
    return cube(GENERATED, x);
  }

  /** Like {@link #cube(SDVariable)}, with a name for the result. */
  public SDVariable cube(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.CUBE, Attributes.NONE, x);
  }

  /** Returns a new variable of the square root. */
  public SDVariable sqrt(SDVariable x) {
    return sqrt(GENERATED, x);
  }

  /** Like {@link #sqrt(SDVariable)}, with a name for the result. */
  public SDVariable sqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SQRT, Attributes.NONE, x);
  }

  /** Returns a new variable of the reciprocal square root. */
  public SDVariable rsqrt(SDVariable x) {
    return rsqrt(GENERATED, x);
  }

  /** Like {@link #rsqrt(SDVariable)}, with a name for the result. */
  public SDVariable rsqrt(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.RSQRT, Attributes.NONE, x);
  }

  /** Returns a new variable of the reciprocal. */
  public SDVariable reciprocal(SDVariable x) {
    return reciprocal(GENERATED, x);
  }

  /** Like {@link #reciprocal(SDVariable)}, with a name for the result. */
  public SDVariable reciprocal(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.RECIPROCAL, Attributes.NONE, x);
  }

  /** Returns a new variable of the exponential. */
  public SDVariable exp(SDVariable x) {
    return exp(GENERATED, x);
  }

  /** Like {@link #exp(SDVariable)}, with a name for the result. */
  public SDVariable exp(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.EXP, Attributes.NONE, x);
  }

  /** Returns a new variable of the exponential less 1. */
  public SDVariable expm1(SDVariable x) {
    return expm1(GENERATED, x);
  }

  /** Like {@link #expm1(SDVariable)}, with a name for the result. */
  public SDVariable expm1(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.EXPM1, Attributes.NONE, x);
  }

  /** Returns a new variable of the natural logarithm. */
  public SDVariable log(SDVariable x) {
    return log(GENERATED, x);
  }

  /** Like {@link #log(SDVariable)}, with a name for the result. */
  public SDVariable log(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.LOG, Attributes.NONE, x);
  }

  /** Returns a new variable of the logarithm of 1 plus the value. */
  public SDVariable log1p(SDVariable x) {
    return log1p(GENERATED, x);
  }

  /** Like {@link #log1p(SDVariable)}, with a name for the result. */
  public SDVariable log1p(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.LOG1P, Attributes.NONE, x);
  }

  /** Returns a new variable of the sine. */
  public SDVariable sin(SDVariable x) {
    return sin(GENERATED, x);
  }

  /** Like {@link #sin(SDVariable)}, with a name for the result. */
  public SDVariable sin(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SIN, Attributes.NONE, x);
  }

  /** Returns a new variable of the cosine. */
  public SDVariable cos(SDVariable x) {
    return cos(GENERATED, x);
  }

  /** Like {@link #cos(SDVariable)}, with a name for the result. */
  public SDVariable cos(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.COS, Attributes.NONE, x);
  }

  /** Returns a new variable of the tangent. */
  public SDVariable tan(SDVariable x) {
    return tan(GENERATED, x);
  }

  /** Like {@link #tan(SDVariable)}, with a name for the result. */
  public SDVariable tan(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.TAN, Attributes.NONE, x);
  }

  /** Returns a new variable of the inverse sine. */
  public SDVariable asin(SDVariable x) {
    return asin(GENERATED, x);
  }

  /** Like {@link #asin(SDVariable)}, with a name for the result. */
  public SDVariable asin(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ASIN, Attributes.NONE, x);
  }

  /** Returns a new variable of the inverse cosine. */
  public SDVariable acos(SDVariable x) {
    return acos(GENERATED, x);
  }

  /** Like {@link #acos(SDVariable)}, with a name for the result. */
  public SDVariable acos(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ACOS, Attributes.NONE, x);
  }

  /** Returns a new variable of the inverse tangent. */
  public SDVariable atan(SDVariable x) {
    return atan(GENERATED, x);
  }

  /** Like {@link #atan(SDVariable)}, with a name for the result. */
  public SDVariable atan(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ATAN, Attributes.NONE, x);
  }

  /** Returns a new variable of the hyperbolic sine. */
  public SDVariable sinh(SDVariable x) {
    return sinh(GENERATED, x);
  }

  /** Like {@link #sinh(SDVariable)}, with a name for the result. */
  public SDVariable sinh(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SINH, Attributes.NONE, x);
  }

  /** Returns a new variable of the hyperbolic cosine. */
  public SDVariable cosh(SDVariable x) {
    return cosh(GENERATED, x);
  }

  /** Like {@link #cosh(SDVariable)}, with a name for the result. */
  public SDVariable cosh(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.COSH, Attributes.NONE, x);
  }

  /** Returns a new variable of the hyperbolic tangent. */
  public SDVariable tanh(SDVariable x) {
    return tanh(GENERATED, x);
  }

  /** Like {@link #tanh(SDVariable)}, with a name for the result. */
  public SDVariable tanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.TANH, Attributes.NONE, x);
  }

  /** Returns a new variable of the error function. */
  public SDVariable erf(SDVariable x) {
    return erf(GENERATED, x);
  }

  /** Like {@link #erf(SDVariable)}, with a name for the result. */
  public SDVariable erf(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ERF, Attributes.NONE, x);
  }

  /** Returns a new variable of the sign. It has no gradient. */
  public SDVariable sign(SDVariable x) {
    return sign(GENERATED, x);
  }

  /** Like {@link #sign(SDVariable)}, with a name for the result. */
  public SDVariable sign(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SIGN, Attributes.NONE, x);
  }

  /** Returns a new variable of the value rounded down. It has no gradient. */
  public SDVariable floor(SDVariable x) {
    return floor(GENERATED, x);
  }

  /** Like {@link #floor(SDVariable)}, with a name for the result. */
  public SDVariable floor(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.FLOOR, Attributes.NONE, x);
  }

  /** Returns a new variable of the value rounded up. It has no gradient. */
  public SDVariable ceil(SDVariable x) {
    return ceil(GENERATED, x);
  }

  /** Like {@link #ceil(SDVariable)}, with a name for the result. */
  public SDVariable ceil(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.CEIL, Attributes.NONE, x);
  }

  /** Returns a new variable of the nearest whole number. It has no gradient. */
  public SDVariable round(SDVariable x) {
    return round(GENERATED, x);
  }

  /** Like {@link #round(SDVariable)}, with a name for the result. */
  public SDVariable round(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ROUND, Attributes.NONE, x);
  }

  /** Returns a new variable of the sum, broadcasting. */
  public SDVariable add(SDVariable x, SDVariable y) {
    return add(GENERATED, x, y);
  }

  /** Like {@link #add(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable add(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.ADD, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the sum. */
  public SDVariable add(SDVariable x, double y) {
    return add(GENERATED, x, y);
  }

  /** Like {@link #add(SDVariable, double)}, with a name for the result. */
  public SDVariable add(@Nullable String name, SDVariable x, double y) {
    return graph.define(name, graph.checkOwn("add", x).then(Rule.ADD, y));
  }

  /** Returns a new variable of the difference, broadcasting. */
  public SDVariable sub(SDVariable x, SDVariable y) {
    return sub(GENERATED, x, y);
  }

  /** Like {@link #sub(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable sub(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.SUB, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the difference. */
  public SDVariable sub(SDVariable x, double y) {
    return sub(GENERATED, x, y);
  }

  /** Like {@link #sub(SDVariable, double)}, with a name for the result. */
  public SDVariable sub(@Nullable String name, SDVariable x, double y) {
    return graph.define(name, graph.checkOwn("sub", x).then(Rule.SUB, y));
  }

  /** Returns a new variable of the product, broadcasting. */
  public SDVariable mul(SDVariable x, SDVariable y) {
    return mul(GENERATED, x, y);
  }

  /** Like {@link #mul(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable mul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.MUL, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the product. */
  public SDVariable mul(SDVariable x, double y) {
    return mul(GENERATED, x, y);
  }

  /** Like {@link #mul(SDVariable, double)}, with a name for the result. */
  public SDVariable mul(@Nullable String name, SDVariable x, double y) {
    return graph.define(name, graph.checkOwn("mul", x).then(Rule.MUL, y));
  }

  /** Returns a new variable of the quotient, broadcasting. */
  public SDVariable div(SDVariable x, SDVariable y) {
    return div(GENERATED, x, y);
  }

  /** Like {@link #div(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable div(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.DIV, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the quotient. */
  public SDVariable div(SDVariable x, double y) {
    return div(GENERATED, x, y);
  }

  /** Like {@link #div(SDVariable, double)}, with a name for the result. */
  public SDVariable div(@Nullable String name, SDVariable x, double y) {
    return graph.define(name, graph.checkOwn("div", x).then(Rule.DIV, y));
  }

  /** Returns a new variable of the power, broadcasting. */
  public SDVariable pow(SDVariable x, SDVariable y) {
    return pow(GENERATED, x, y);
  }

  /** Like {@link #pow(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable pow(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.POW, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the power. */
  public SDVariable pow(SDVariable x, double y) {
    return pow(GENERATED, x, y);
  }

  /** Like {@link #pow(SDVariable, double)}, with a name for the result. */
  public SDVariable pow(@Nullable String name, SDVariable x, double y) {
    return graph.define(name, graph.checkOwn("pow", x).then(Rule.POW, y));
  }

  /**
   * Returns a new variable of the larger value, broadcasting. A tie's gradient goes to {@code y}.
   */
  public SDVariable max(SDVariable x, SDVariable y) {
    return max(GENERATED, x, y);
  }

  /** Like {@link #max(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable max(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.MAXIMUM, Attributes.NONE, x, y);
  }

  /**
   * Returns a new variable of the smaller value, broadcasting. A tie's gradient goes to {@code y}.
   */
  public SDVariable min(SDVariable x, SDVariable y) {
    return min(GENERATED, x, y);
  }

  /** Like {@link #min(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable min(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.apply(name, Rule.MINIMUM, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the square of the difference, broadcasting. */
  public SDVariable squaredDifference(SDVariable x, SDVariable y) {
    return squaredDifference(GENERATED, x, y);
  }

  /** Like {@link #squaredDifference(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable squaredDifference(@Nullable String name, SDVariable x, SDVariable y) {
    return graph.define(
        name, graph.checkOwn("squaredDifference", x).then(Rule.SUB, y).then(Rule.SQUARE));
  }

  /** Returns a new variable of the values, held between two bounds. */
  public SDVariable clipByValue(SDVariable x, double low, double high) {
    return clipByValue(GENERATED, x, low, high);
  }

  /** Like {@link #clipByValue(SDVariable, double, double)}, with a name for the result. */
  public SDVariable clipByValue(@Nullable String name, SDVariable x, double low, double high) {
    return graph.define(
        name, graph.checkOwn("clipByValue", x).then(Rule.MAXIMUM, low).then(Rule.MINIMUM, high));
  }
}
