package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.UnaryOp;

/**
 * Circular and hyperbolic functions of each element, in radians. Call these through {@link
 * Transforms}; this class only groups them.
 */
public abstract sealed class TrigonometricTransforms extends ActivationTransforms
    permits ElementaryTransforms {
  TrigonometricTransforms() {}

  /** Returns a new array of the sine of each element. */
  public static INDArray sin(INDArray x) {
    return sin(x, true);
  }

  /** Returns the sine of each element: in a new array if {@code dup} is set, else in {@code x}. */
  public static INDArray sin(INDArray x, boolean dup) {
    return Engine.unary("sin", UnaryOp.SIN, x, dup);
  }

  /** Returns a new array of the cosine of each element. */
  public static INDArray cos(INDArray x) {
    return cos(x, true);
  }

  /**
   * Returns the cosine of each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray cos(INDArray x, boolean dup) {
    return Engine.unary("cos", UnaryOp.COS, x, dup);
  }

  /** Returns a new array of the tangent of each element. */
  public static INDArray tan(INDArray x) {
    return tan(x, true);
  }

  /**
   * Returns the tangent of each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray tan(INDArray x, boolean dup) {
    return Engine.unary("tan", UnaryOp.TAN, x, dup);
  }

  /** Returns a new array of the inverse sine of each element. */
  public static INDArray asin(INDArray x) {
    return asin(x, true);
  }

  /**
   * Returns the inverse sine of each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray asin(INDArray x, boolean dup) {
    return Engine.unary("asin", UnaryOp.ASIN, x, dup);
  }

  /** Returns a new array of the inverse cosine of each element. */
  public static INDArray acos(INDArray x) {
    return acos(x, true);
  }

  /**
   * Returns the inverse cosine of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray acos(INDArray x, boolean dup) {
    return Engine.unary("acos", UnaryOp.ACOS, x, dup);
  }

  /** Returns a new array of the inverse tangent of each element. */
  public static INDArray atan(INDArray x) {
    return atan(x, true);
  }

  /**
   * Returns the inverse tangent of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray atan(INDArray x, boolean dup) {
    return Engine.unary("atan", UnaryOp.ATAN, x, dup);
  }

  /** Returns a new array of the hyperbolic sine of each element. */
  public static INDArray sinh(INDArray x) {
    return sinh(x, true);
  }

  /**
   * Returns the hyperbolic sine of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray sinh(INDArray x, boolean dup) {
    return Engine.unary("sinh", UnaryOp.SINH, x, dup);
  }

  /** Returns a new array of the hyperbolic cosine of each element. */
  public static INDArray cosh(INDArray x) {
    return cosh(x, true);
  }

  /**
   * Returns the hyperbolic cosine of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray cosh(INDArray x, boolean dup) {
    return Engine.unary("cosh", UnaryOp.COSH, x, dup);
  }

  /** Returns a new array of the hyperbolic tangent of each element. */
  public static INDArray tanh(INDArray x) {
    return tanh(x, true);
  }

  /**
   * Returns the hyperbolic tangent of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray tanh(INDArray x, boolean dup) {
    return Engine.unary("tanh", UnaryOp.TANH, x, dup);
  }

  /** Returns a new array of the inverse hyperbolic sine of each element. */
  public static INDArray asinh(INDArray x) {
    return asinh(x, true);
  }

  /**
   * Returns the inverse hyperbolic sine of each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray asinh(INDArray x, boolean dup) {
    return Engine.unary("asinh", UnaryOp.ASINH, x, dup);
  }

  /** Returns a new array of the inverse hyperbolic cosine of each element. */
  public static INDArray acosh(INDArray x) {
    return acosh(x, true);
  }

  /**
   * Returns the inverse hyperbolic cosine of each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray acosh(INDArray x, boolean dup) {
    return Engine.unary("acosh", UnaryOp.ACOSH, x, dup);
  }

  /** Returns a new array of the inverse hyperbolic tangent of each element. */
  public static INDArray atanh(INDArray x) {
    return atanh(x, true);
  }

  /**
   * Returns the inverse hyperbolic tangent of each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray atanh(INDArray x, boolean dup) {
    return Engine.unary("atanh", UnaryOp.ATANH, x, dup);
  }

  /**
   * Returns a new array of the angle of each point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}.
   */
  public static INDArray atan2(INDArray x, INDArray y) {
    return atan2(x, y, true);
  }

  /**
   * Returns the angle of each point {@code (x, y)}, which is {@code Math.atan2(y, x)}: in a new
   * array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray atan2(INDArray x, INDArray y, boolean dup) {
    return dup
        ? Engine.binary("atan2", BinaryOp.ATAN2, y, x)
        : Engine.binary("atan2", BinaryOp.ATAN2, y, x, x);
  }

  /**
   * Returns a new array of the angle of each point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}.
   */
  public static INDArray atan2(INDArray x, double y) {
    return atan2(x, y, true);
  }

  /**
   * Returns the angle of each point {@code (x, y)}, which is {@code Math.atan2(y, x)}: in a new
   * array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray atan2(INDArray x, double y, boolean dup) {
    return dup
        ? Engine.binary("atan2", BinaryOp.ATAN2, y, x)
        : Engine.binary("atan2", BinaryOp.ATAN2, y, x, x);
  }
}
