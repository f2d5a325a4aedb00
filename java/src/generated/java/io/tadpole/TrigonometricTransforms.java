// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.UnaryOp;

/**
 * Circular and hyperbolic functions of each element, in radians. Call these through {@code
 * Transforms}; this class only groups them.
 */
public abstract sealed class TrigonometricTransforms extends ActivationTransforms
    permits ElementaryTransforms {
  TrigonometricTransforms() {}

  /** Returns a new array of the inverse cosine, for each element. */
  public static INDArray acos(INDArray x) {
    return Engine.unary("acos", UnaryOp.ACOS, x);
  }

  /**
   * Returns the inverse cosine, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray acos(INDArray x, boolean dup) {
    if (dup) {
      return acos(x);
    }
    return Engine.unary("acos", UnaryOp.ACOS, x, x);
  }

  /** Returns a new array of the inverse hyperbolic cosine, for each element. */
  public static INDArray acosh(INDArray x) {
    return Engine.unary("acosh", UnaryOp.ACOSH, x);
  }

  /**
   * Returns the inverse hyperbolic cosine, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray acosh(INDArray x, boolean dup) {
    if (dup) {
      return acosh(x);
    }
    return Engine.unary("acosh", UnaryOp.ACOSH, x, x);
  }

  /** Returns a new array of the inverse sine, for each element. */
  public static INDArray asin(INDArray x) {
    return Engine.unary("asin", UnaryOp.ASIN, x);
  }

  /**
   * Returns the inverse sine, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray asin(INDArray x, boolean dup) {
    if (dup) {
      return asin(x);
    }
    return Engine.unary("asin", UnaryOp.ASIN, x, x);
  }

  /** Returns a new array of the inverse hyperbolic sine, for each element. */
  public static INDArray asinh(INDArray x) {
    return Engine.unary("asinh", UnaryOp.ASINH, x);
  }

  /**
   * Returns the inverse hyperbolic sine, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray asinh(INDArray x, boolean dup) {
    if (dup) {
      return asinh(x);
    }
    return Engine.unary("asinh", UnaryOp.ASINH, x, x);
  }

  /** Returns a new array of the inverse tangent, for each element. */
  public static INDArray atan(INDArray x) {
    return Engine.unary("atan", UnaryOp.ATAN, x);
  }

  /**
   * Returns the inverse tangent, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray atan(INDArray x, boolean dup) {
    if (dup) {
      return atan(x);
    }
    return Engine.unary("atan", UnaryOp.ATAN, x, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(INDArray x, INDArray y) {
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns the angle of the point {@code (x, y)}, which is {@code Math.atan2(y, x)}, for each
   * element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray atan2(INDArray x, INDArray y, boolean dup) {
    if (dup) {
      return atan2(x, y);
    }
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x, x);
  }

  /**
   * Returns a new array of the angle of the point {@code (x, y)}, which is {@code Math.atan2(y,
   * x)}, for each element. Mind the order of the arguments: see "For NumPy users" in the manual.
   */
  public static INDArray atan2(INDArray x, double y) {
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x);
  }

  /**
   * Returns the angle of the point {@code (x, y)}, which is {@code Math.atan2(y, x)}, for each
   * element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray atan2(INDArray x, double y, boolean dup) {
    if (dup) {
      return atan2(x, y);
    }
    return Engine.binary("atan2", BinaryOp.ATAN2, y, x, x);
  }

  /** Returns a new array of the inverse hyperbolic tangent, for each element. */
  public static INDArray atanh(INDArray x) {
    return Engine.unary("atanh", UnaryOp.ATANH, x);
  }

  /**
   * Returns the inverse hyperbolic tangent, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray atanh(INDArray x, boolean dup) {
    if (dup) {
      return atanh(x);
    }
    return Engine.unary("atanh", UnaryOp.ATANH, x, x);
  }

  /** Returns a new array of the cosine, for each element. */
  public static INDArray cos(INDArray x) {
    return Engine.unary("cos", UnaryOp.COS, x);
  }

  /**
   * Returns the cosine, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray cos(INDArray x, boolean dup) {
    if (dup) {
      return cos(x);
    }
    return Engine.unary("cos", UnaryOp.COS, x, x);
  }

  /** Returns a new array of the hyperbolic cosine, for each element. */
  public static INDArray cosh(INDArray x) {
    return Engine.unary("cosh", UnaryOp.COSH, x);
  }

  /**
   * Returns the hyperbolic cosine, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray cosh(INDArray x, boolean dup) {
    if (dup) {
      return cosh(x);
    }
    return Engine.unary("cosh", UnaryOp.COSH, x, x);
  }

  /** Returns a new array of the sine, for each element. */
  public static INDArray sin(INDArray x) {
    return Engine.unary("sin", UnaryOp.SIN, x);
  }

  /**
   * Returns the sine, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray sin(INDArray x, boolean dup) {
    if (dup) {
      return sin(x);
    }
    return Engine.unary("sin", UnaryOp.SIN, x, x);
  }

  /** Returns a new array of the hyperbolic sine, for each element. */
  public static INDArray sinh(INDArray x) {
    return Engine.unary("sinh", UnaryOp.SINH, x);
  }

  /**
   * Returns the hyperbolic sine, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray sinh(INDArray x, boolean dup) {
    if (dup) {
      return sinh(x);
    }
    return Engine.unary("sinh", UnaryOp.SINH, x, x);
  }

  /** Returns a new array of the tangent, for each element. */
  public static INDArray tan(INDArray x) {
    return Engine.unary("tan", UnaryOp.TAN, x);
  }

  /**
   * Returns the tangent, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray tan(INDArray x, boolean dup) {
    if (dup) {
      return tan(x);
    }
    return Engine.unary("tan", UnaryOp.TAN, x, x);
  }

  /** Returns a new array of the hyperbolic tangent, for each element. */
  public static INDArray tanh(INDArray x) {
    return Engine.unary("tanh", UnaryOp.TANH, x);
  }

  /**
   * Returns the hyperbolic tangent, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray tanh(INDArray x, boolean dup) {
    if (dup) {
      return tanh(x);
    }
    return Engine.unary("tanh", UnaryOp.TANH, x, x);
  }
}
