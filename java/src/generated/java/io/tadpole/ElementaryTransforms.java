// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import java.util.Arrays;

/**
 * Powers, logarithms, rounding and special functions of each element. Those with fractional results
 * give the default floating-point type for integers, and refuse to overwrite them. Call these
 * through {@code Transforms}; this class only groups them.
 */
public abstract sealed class ElementaryTransforms extends TrigonometricTransforms
    permits AxisTransforms {
  ElementaryTransforms() {}

  /** Returns a new array of the absolute value, for each element. */
  public static INDArray abs(INDArray x) {
    return Engine.unary("abs", UnaryOp.ABS, x);
  }

  /**
   * Returns the absolute value, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray abs(INDArray x, boolean dup) {
    if (dup) {
      return abs(x);
    }
    return Engine.unary("abs", UnaryOp.ABS, x, x);
  }

  /** Returns a new array of the ceiling, for each element. */
  public static INDArray ceil(INDArray x) {
    return Engine.unary("ceil", UnaryOp.CEIL, x);
  }

  /**
   * Returns the ceiling, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray ceil(INDArray x, boolean dup) {
    if (dup) {
      return ceil(x);
    }
    return Engine.unary("ceil", UnaryOp.CEIL, x, x);
  }

  /** Returns a new array of the ceiling, for each element. */
  public static INDArray ceiling(INDArray x) {
    return Engine.unary("ceiling", UnaryOp.CEIL, x);
  }

  /**
   * Returns the ceiling, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray ceiling(INDArray x, boolean dup) {
    if (dup) {
      return ceiling(x);
    }
    return Engine.unary("ceiling", UnaryOp.CEIL, x, x);
  }

  /** Returns a new array of the error function, for each element. */
  public static INDArray erf(INDArray x) {
    return Engine.unary("erf", UnaryOp.ERF, x);
  }

  /**
   * Returns the error function, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray erf(INDArray x, boolean dup) {
    if (dup) {
      return erf(x);
    }
    return Engine.unary("erf", UnaryOp.ERF, x, x);
  }

  /**
   * Returns a new array of {@code 1 - erf(x)}, for each element. It is accurate for large values.
   */
  public static INDArray erfc(INDArray x) {
    return Engine.unary("erfc", UnaryOp.ERFC, x);
  }

  /**
   * Returns {@code 1 - erf(x)}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray erfc(INDArray x, boolean dup) {
    if (dup) {
      return erfc(x);
    }
    return Engine.unary("erfc", UnaryOp.ERFC, x, x);
  }

  /** Returns a new array of the exponential, for each element. */
  public static INDArray exp(INDArray x) {
    return Engine.unary("exp", UnaryOp.EXP, x);
  }

  /**
   * Returns the exponential, for each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray exp(INDArray x, boolean dup) {
    if (dup) {
      return exp(x);
    }
    return Engine.unary("exp", UnaryOp.EXP, x, x);
  }

  /** Returns a new array of {@code exp(x) - 1}, for each element. It is accurate near zero. */
  public static INDArray expm1(INDArray x) {
    return Engine.unary("expm1", UnaryOp.EXPM1, x);
  }

  /**
   * Returns {@code exp(x) - 1}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray expm1(INDArray x, boolean dup) {
    if (dup) {
      return expm1(x);
    }
    return Engine.unary("expm1", UnaryOp.EXPM1, x, x);
  }

  /** Returns a new array of the floor, for each element. */
  public static INDArray floor(INDArray x) {
    return Engine.unary("floor", UnaryOp.FLOOR, x);
  }

  /**
   * Returns the floor, for each element: in a new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray floor(INDArray x, boolean dup) {
    if (dup) {
      return floor(x);
    }
    return Engine.unary("floor", UnaryOp.FLOOR, x, x);
  }

  /** Returns a new array of the same values. */
  public static INDArray identity(INDArray x) {
    return GraphCalls.compute("identity", new Operation.Identity(), Arrays.asList(x));
  }

  /** Returns a copy of {@code x} if {@code dup} is set, else {@code x}. */
  public static INDArray identity(INDArray x, boolean dup) {
    if (dup) {
      return identity(x);
    }
    return Bridge.required("identity", x);
  }

  /** Returns a new array of {@code log(abs(gamma(x)))}, for each element. */
  public static INDArray lgamma(INDArray x) {
    return Engine.unary("lgamma", UnaryOp.LGAMMA, x);
  }

  /**
   * Returns {@code log(abs(gamma(x)))}, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray lgamma(INDArray x, boolean dup) {
    if (dup) {
      return lgamma(x);
    }
    return Engine.unary("lgamma", UnaryOp.LGAMMA, x, x);
  }

  /** Returns a new array of the natural logarithm, for each element. */
  public static INDArray log(INDArray x) {
    return Engine.unary("log", UnaryOp.LOG, x);
  }

  /**
   * Returns the natural logarithm, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray log(INDArray x, boolean dup) {
    if (dup) {
      return log(x);
    }
    return Engine.unary("log", UnaryOp.LOG, x, x);
  }

  /** Returns a new array of the logarithm of {@code x} to {@code base}, for each element. */
  public static INDArray log(INDArray x, double base) {
    return Engine.binary("log", BinaryOp.LOG_BASE, x, base);
  }

  /**
   * Returns the logarithm of {@code x} to {@code base}, for each element: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray log(INDArray x, double base, boolean dup) {
    if (dup) {
      return log(x, base);
    }
    return Engine.binary("log", BinaryOp.LOG_BASE, x, base, x);
  }

  /** Returns a new array of {@code log(1 + x)}, for each element. It is accurate near zero. */
  public static INDArray log1p(INDArray x) {
    return Engine.unary("log1p", UnaryOp.LOG1P, x);
  }

  /**
   * Returns {@code log(1 + x)}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray log1p(INDArray x, boolean dup) {
    if (dup) {
      return log1p(x);
    }
    return Engine.unary("log1p", UnaryOp.LOG1P, x, x);
  }

  /** Returns a new array of the negation, for each element. */
  public static INDArray neg(INDArray x) {
    return Engine.unary("neg", UnaryOp.NEG, x);
  }

  /**
   * Returns the negation, for each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray neg(INDArray x, boolean dup) {
    if (dup) {
      return neg(x);
    }
    return Engine.unary("neg", UnaryOp.NEG, x, x);
  }

  /** Returns a new array of {@code 1 / x}, or 0 for 0, for each element. */
  public static INDArray reciprocalOrZero(INDArray x) {
    return Engine.unary("reciprocalOrZero", UnaryOp.RECIPROCAL_OR_ZERO, x);
  }

  /**
   * Returns {@code 1 / x}, or 0 for 0, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray reciprocalOrZero(INDArray x, boolean dup) {
    if (dup) {
      return reciprocalOrZero(x);
    }
    return Engine.unary("reciprocalOrZero", UnaryOp.RECIPROCAL_OR_ZERO, x, x);
  }

  /**
   * Returns a new array of the nearest whole number, for each element. Halves go away from zero.
   * For NumPy's answer, use {@code Np.round}: see "For NumPy users" in the manual.
   */
  public static INDArray round(INDArray x) {
    return Engine.unary("round", UnaryOp.ROUND, x);
  }

  /**
   * Returns the nearest whole number, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray round(INDArray x, boolean dup) {
    if (dup) {
      return round(x);
    }
    return Engine.unary("round", UnaryOp.ROUND, x, x);
  }

  /** Returns a new array of the sign: -1, 0, 1 or NaN, for each element. */
  public static INDArray sign(INDArray x) {
    return Engine.unary("sign", UnaryOp.SIGN, x);
  }

  /**
   * Returns the sign: -1, 0, 1 or NaN, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray sign(INDArray x, boolean dup) {
    if (dup) {
      return sign(x);
    }
    return Engine.unary("sign", UnaryOp.SIGN, x, x);
  }

  /** Returns a new array of the square root, for each element. */
  public static INDArray sqrt(INDArray x) {
    return Engine.unary("sqrt", UnaryOp.SQRT, x);
  }

  /**
   * Returns the square root, for each element: in a new array if {@code dup} is set, else in {@code
   * x}.
   */
  public static INDArray sqrt(INDArray x, boolean dup) {
    if (dup) {
      return sqrt(x);
    }
    return Engine.unary("sqrt", UnaryOp.SQRT, x, x);
  }
}
