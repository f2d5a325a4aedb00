package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.UnaryOp;

/**
 * Functions of pairs of elements, with broadcasting, and logic. As in ND4J, {@code max} and {@code
 * min} of an integer array and a float one have the integer type. Call these through {@link
 * Transforms}; this class only groups them.
 */
public abstract sealed class PairwiseTransforms extends DistanceTransforms
    permits ActivationTransforms {
  PairwiseTransforms() {}

  /** Returns a new array of each element to the power {@code exponent}. */
  public static INDArray pow(INDArray x, Number exponent) {
    return pow(x, exponent, true);
  }

  /**
   * Returns each element to the power {@code exponent}: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray pow(INDArray x, Number exponent, boolean dup) {
    return Engine.binary("pow", BinaryOp.POW, x, exponent, dup);
  }

  /** Returns a new array of each element to the power of its {@code exponents}. */
  public static INDArray pow(INDArray x, INDArray exponents) {
    return pow(x, exponents, true);
  }

  /**
   * Returns each element to the power of its {@code exponents}: in a new array if {@code dup} is
   * set, else in {@code x}.
   */
  public static INDArray pow(INDArray x, INDArray exponents, boolean dup) {
    return Engine.binary("pow", BinaryOp.POW, x, exponents, dup);
  }

  /** Returns a new array of the larger of each element and {@code bound}, or NaN if either is. */
  public static INDArray max(INDArray x, double bound) {
    return max(x, bound, true);
  }

  /**
   * Returns the larger of each element and {@code bound}, or NaN if either is: in a new array if
   * {@code dup} is set, else in {@code x}.
   */
  public static INDArray max(INDArray x, double bound, boolean dup) {
    return Engine.binary("max", BinaryOp.MAX, x, Engine.wholeIfPossible(bound), dup);
  }

  /** Returns a new array of the larger of each pair of elements, or NaN if either is. */
  public static INDArray max(INDArray x, INDArray y) {
    return max(x, y, true);
  }

  /**
   * Returns the larger of each pair of elements, or NaN if either is: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray max(INDArray x, INDArray y, boolean dup) {
    return extreme("max", BinaryOp.MAX, x, y, dup);
  }

  /** Returns a new array of the smaller of each element and {@code bound}, or NaN if either is. */
  public static INDArray min(INDArray x, double bound) {
    return min(x, bound, true);
  }

  /**
   * Returns the smaller of each element and {@code bound}, or NaN if either is: in a new array if
   * {@code dup} is set, else in {@code x}.
   */
  public static INDArray min(INDArray x, double bound, boolean dup) {
    return Engine.binary("min", BinaryOp.MIN, x, Engine.wholeIfPossible(bound), dup);
  }

  /** Returns a new array of the smaller of each pair of elements, or NaN if either is. */
  public static INDArray min(INDArray x, INDArray y) {
    return min(x, y, true);
  }

  /**
   * Returns the smaller of each pair of elements, or NaN if either is: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray min(INDArray x, INDArray y, boolean dup) {
    return extreme("min", BinaryOp.MIN, x, y, dup);
  }

  /** Returns a new BOOL array of where {@code x} is at least {@code y}. */
  public static INDArray greaterThanOrEqual(INDArray x, INDArray y) {
    return Engine.binary("greaterThanOrEqual", BinaryOp.GTE, x, y);
  }

  /** Returns the same new BOOL array whatever {@code dup} is, as ND4J does. */
  public static INDArray greaterThanOrEqual(INDArray x, INDArray y, boolean dup) {
    return greaterThanOrEqual(x, y);
  }

  /** Returns a new BOOL array of where {@code x} is at most {@code y}. */
  public static INDArray lessThanOrEqual(INDArray x, INDArray y) {
    return Engine.binary("lessThanOrEqual", BinaryOp.LTE, x, y);
  }

  /** Returns the same new BOOL array whatever {@code dup} is, as ND4J does. */
  public static INDArray lessThanOrEqual(INDArray x, INDArray y, boolean dup) {
    return lessThanOrEqual(x, y);
  }

  /** Returns a new BOOL array of where neither is zero. */
  public static INDArray and(INDArray x, INDArray y) {
    return Engine.binary("and", BinaryOp.AND, x, y);
  }

  /** Returns a new BOOL array of where either is not zero. */
  public static INDArray or(INDArray x, INDArray y) {
    return Engine.binary("or", BinaryOp.OR, x, y);
  }

  /** Returns a new BOOL array of where exactly one is zero. */
  public static INDArray xor(INDArray x, INDArray y) {
    return Engine.binary("xor", BinaryOp.XOR, x, y);
  }

  /** Returns a new BOOL array of where {@code x} is zero or false. */
  public static INDArray not(INDArray x) {
    return Engine.unary("not", UnaryOp.NOT, x);
  }

  private static INDArray extreme(String op, BinaryOp row, INDArray x, INDArray y, boolean dup) {
    return dup ? Engine.binaryInLeftType(op, row, x, y, true) : Engine.binary(op, row, x, y, x);
  }
}
