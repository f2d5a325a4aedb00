// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ReduceOp;

/**
 * Reductions along axes, or along all if none is given, with the types of {@code Reductions}. Call
 * these through {@code NDMath}; this class only groups them.
 */
public abstract sealed class MathReductions extends MathStatistics
    permits NDMath {
  MathReductions() {}

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type.
   */
  public INDArray asum(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("asum", ReduceOp.ASUM, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}. It has the
   * operand's type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray asum(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("asum", ReduceOp.ASUM, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the LONG count of the values that are not zero along {@code dimensions}.
   */
  public INDArray countNonZero(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("countNonZero", ReduceOp.COUNT_NON_ZERO, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG count of the values that are not zero along {@code dimensions}.
   * The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray countNonZero(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("countNonZero", ReduceOp.COUNT_NON_ZERO, x, dimensions, keepDims);
  }

  /** Returns a new array of the LONG count of the zeros along {@code dimensions}. */
  public INDArray countZero(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("countZero", ReduceOp.COUNT_ZERO, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG count of the zeros along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray countZero(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("countZero", ReduceOp.COUNT_ZERO, x, dimensions, keepDims);
  }

  /** Returns a new array of the sum of {@code -x * log(x)} along {@code dimensions}. */
  public INDArray entropy(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("entropy", ReduceOp.ENTROPY, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of {@code -x * log(x)} along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray entropy(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("entropy", ReduceOp.ENTROPY, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0.
   */
  public INDArray iamax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("iamax", ReduceOp.ARG_AMAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG index of the first largest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray iamax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("iamax", ReduceOp.ARG_AMAX, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0.
   */
  public INDArray iamin(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("iamin", ReduceOp.ARG_AMIN, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG index of the first smallest absolute value along {@code
   * dimensions}. NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray iamin(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("iamin", ReduceOp.ARG_AMIN, x, dimensions, keepDims);
  }

  /** Returns a new array of the logarithm of the entropy along {@code dimensions}. */
  public INDArray logEntropy(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("logEntropy", ReduceOp.LOG_ENTROPY, x, dimensions, false);
  }

  /**
   * Returns a new array of the logarithm of the entropy along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray logEntropy(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("logEntropy", ReduceOp.LOG_ENTROPY, x, dimensions, keepDims);
  }

  /** Returns a new array of the mean along {@code dimensions}. */
  public INDArray mean(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("mean", ReduceOp.MEAN, x, dimensions, false);
  }

  /**
   * Returns a new array of the mean along {@code dimensions}. The axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public INDArray mean(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("mean", ReduceOp.MEAN, x, dimensions, keepDims);
  }

  /** Returns a new array of the sum of the absolute values along {@code dimensions}. */
  public INDArray norm1(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("norm1", ReduceOp.NORM1, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray norm1(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("norm1", ReduceOp.NORM1, x, dimensions, keepDims);
  }

  /** Returns a new array of the root of the sum of the squares along {@code dimensions}. */
  public INDArray norm2(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("norm2", ReduceOp.NORM2, x, dimensions, false);
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray norm2(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("norm2", ReduceOp.NORM2, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}. Integers give the
   * default floating-point type.
   */
  public INDArray normMax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("normMax", ReduceOp.NORM_MAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}. Integers give the
   * default floating-point type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray normMax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("normMax", ReduceOp.NORM_MAX, x, dimensions, keepDims);
  }

  /** Returns a new array of the product along {@code dimensions}. */
  public INDArray prod(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("prod", ReduceOp.PROD, x, dimensions, false);
  }

  /**
   * Returns a new array of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public INDArray prod(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("prod", ReduceOp.PROD, x, dimensions, keepDims);
  }

  /** Returns a new array of the largest absolute value along {@code dimensions}. */
  public INDArray reduceAMax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("reduceAMax", ReduceOp.AMAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAMax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("reduceAMax", ReduceOp.AMAX, x, dimensions, keepDims);
  }

  /** Returns a new array of the mean of the absolute values along {@code dimensions}. */
  public INDArray reduceAmean(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("reduceAmean", ReduceOp.AMEAN, x, dimensions, false);
  }

  /**
   * Returns a new array of the mean of the absolute values along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAmean(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("reduceAmean", ReduceOp.AMEAN, x, dimensions, keepDims);
  }

  /** Returns a new array of the smallest absolute value along {@code dimensions}. */
  public INDArray reduceAmin(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("reduceAmin", ReduceOp.AMIN, x, dimensions, false);
  }

  /**
   * Returns a new array of the smallest absolute value along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceAmin(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("reduceAmin", ReduceOp.AMIN, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}. It is NaN if any value is.
   */
  public INDArray reduceMax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("reduceMax", ReduceOp.MAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}. It is NaN if any value is.
   * The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceMax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("reduceMax", ReduceOp.MAX, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}. It is NaN if any value is.
   */
  public INDArray reduceMin(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("reduceMin", ReduceOp.MIN, x, dimensions, false);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}. It is NaN if any value is.
   * The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray reduceMin(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("reduceMin", ReduceOp.MIN, x, dimensions, keepDims);
  }

  /** Returns a new array of the sum of {@code -x * log2(x)} along {@code dimensions}. */
  public INDArray shannonEntropy(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("shannonEntropy", ReduceOp.SHANNON_ENTROPY, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of {@code -x * log2(x)} along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray shannonEntropy(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("shannonEntropy", ReduceOp.SHANNON_ENTROPY, x, dimensions, keepDims);
  }

  /** Returns a new array of the sum of the squares along {@code dimensions}. */
  public INDArray squaredNorm(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set.
   */
  public INDArray squaredNorm(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, dimensions, keepDims);
  }

  /** Returns a new array of the sum along {@code dimensions}. */
  public INDArray sum(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("sum", ReduceOp.SUM, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum along {@code dimensions}. The axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public INDArray sum(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("sum", ReduceOp.SUM, x, dimensions, keepDims);
  }

  /** Returns a new array of the share of the values that are zero, at rank 0. */
  public INDArray zeroFraction(INDArray x) {
    return ArrayCalls.reduce("zeroFraction", ReduceOp.ZERO_FRACTION, x, new int[0], false);
  }
}
