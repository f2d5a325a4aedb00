// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.UnaryOp;

/**
 * Functions of pairs of elements, with broadcasting, and logic. Call these through {@code
 * Transforms}; this class only groups them.
 */
public abstract sealed class PairwiseTransforms extends DistanceTransforms
    permits ActivationTransforms {
  PairwiseTransforms() {}

  /**
   * Returns a new BOOL array of whether neither {@code x} nor {@code y} is zero, for each element.
   */
  public static INDArray and(INDArray x, INDArray y) {
    return Engine.binary("and", BinaryOp.AND, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at least {@code y}, for each element. */
  public static INDArray greaterThanOrEqual(INDArray x, INDArray y) {
    return Engine.binary("greaterThanOrEqual", BinaryOp.GTE, x, y);
  }

  /** Returns the same new BOOL array whatever {@code dup} is, as ND4J does. */
  public static INDArray greaterThanOrEqual(INDArray x, INDArray y, boolean dup) {
    return Engine.binary("greaterThanOrEqual", BinaryOp.GTE, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at most {@code y}, for each element. */
  public static INDArray lessThanOrEqual(INDArray x, INDArray y) {
    return Engine.binary("lessThanOrEqual", BinaryOp.LTE, x, y);
  }

  /** Returns the same new BOOL array whatever {@code dup} is, as ND4J does. */
  public static INDArray lessThanOrEqual(INDArray x, INDArray y, boolean dup) {
    return Engine.binary("lessThanOrEqual", BinaryOp.LTE, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. An integer array keeps its type beside a
   * floating-point one only if that changes no result.
   */
  public static INDArray max(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("max", BinaryOp.MAX, x, y, true);
  }

  /**
   * Returns the larger of {@code x} and {@code y}, or NaN if either is, for each element: in a new
   * array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray max(INDArray x, INDArray y, boolean dup) {
    if (dup) {
      return max(x, y);
    }
    return Engine.binary("max", BinaryOp.MAX, x, y, x);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code bound}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code bound}.
   */
  public static INDArray max(INDArray x, double bound) {
    return Engine.binary("max", BinaryOp.MAX, x, Engine.wholeIfPossible(bound));
  }

  /**
   * Returns the larger of {@code x} and {@code bound}, or NaN if either is, for each element: in a
   * new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray max(INDArray x, double bound, boolean dup) {
    if (dup) {
      return max(x, bound);
    }
    return Engine.binary("max", BinaryOp.MAX, x, Engine.wholeIfPossible(bound), x);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. An integer array keeps its type beside a
   * floating-point one only if that changes no result.
   */
  public static INDArray min(INDArray x, INDArray y) {
    return Engine.binaryInLeftType("min", BinaryOp.MIN, x, y, true);
  }

  /**
   * Returns the smaller of {@code x} and {@code y}, or NaN if either is, for each element: in a new
   * array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray min(INDArray x, INDArray y, boolean dup) {
    if (dup) {
      return min(x, y);
    }
    return Engine.binary("min", BinaryOp.MIN, x, y, x);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code bound}, or NaN if either is, for
   * each element. A tie's gradient goes to {@code bound}.
   */
  public static INDArray min(INDArray x, double bound) {
    return Engine.binary("min", BinaryOp.MIN, x, Engine.wholeIfPossible(bound));
  }

  /**
   * Returns the smaller of {@code x} and {@code bound}, or NaN if either is, for each element: in a
   * new array if {@code dup} is set, else in {@code x}.
   */
  public static INDArray min(INDArray x, double bound, boolean dup) {
    if (dup) {
      return min(x, bound);
    }
    return Engine.binary("min", BinaryOp.MIN, x, Engine.wholeIfPossible(bound), x);
  }

  /** Returns a new BOOL array of whether {@code x} is zero or false, for each element. */
  public static INDArray not(INDArray x) {
    return Engine.unary("not", UnaryOp.NOT, x);
  }

  /** Returns a new BOOL array of whether {@code x} or {@code y} is not zero, for each element. */
  public static INDArray or(INDArray x, INDArray y) {
    return Engine.binary("or", BinaryOp.OR, x, y);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(INDArray x, INDArray exponent) {
    return Engine.binary("pow", BinaryOp.POW, x, exponent);
  }

  /**
   * Returns {@code x} to the power {@code exponent}, for each element: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray pow(INDArray x, INDArray exponent, boolean dup) {
    if (dup) {
      return pow(x, exponent);
    }
    return Engine.binary("pow", BinaryOp.POW, x, exponent, x);
  }

  /** Returns a new array of {@code x} to the power {@code exponent}, for each element. */
  public static INDArray pow(INDArray x, Number exponent) {
    return Engine.binary("pow", BinaryOp.POW, x, exponent);
  }

  /**
   * Returns {@code x} to the power {@code exponent}, for each element: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray pow(INDArray x, Number exponent, boolean dup) {
    if (dup) {
      return pow(x, exponent);
    }
    return Engine.binary("pow", BinaryOp.POW, x, exponent, x);
  }

  /**
   * Returns a new BOOL array of whether exactly one of {@code x} and {@code y} is zero, for each
   * element.
   */
  public static INDArray xor(INDArray x, INDArray y) {
    return Engine.binary("xor", BinaryOp.XOR, x, y);
  }
}
