package io.tadpole;

import io.tadpole.internal.UnaryOp;

/**
 * Elementary functions of each element. Call these through {@link Transforms}; this class only
 * groups them.
 */
public abstract sealed class ElementaryTransforms permits AxisTransforms {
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

  /** Returns a new array of the logistic function of each element. */
  public static INDArray sigmoid(INDArray x) {
    return sigmoid(x, true);
  }

  /**
   * Returns the logistic function of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray sigmoid(INDArray x, boolean dup) {
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x, dup);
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

  /** Returns a new array of the positive part of each element. */
  public static INDArray relu(INDArray x) {
    return relu(x, true);
  }

  /**
   * Returns the positive part of each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray relu(INDArray x, boolean dup) {
    return Engine.unary("relu", UnaryOp.RELU, x, dup);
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
}
