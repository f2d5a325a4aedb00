package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.Metric;
import io.tadpole.internal.call.ReduceOp;

/**
 * Reductions along axes, which are dropped; with no axis given, along all. Sums are pairwise and
 * give the same bits for any thread count.
 *
 * <p>Sums, products and extremes keep the type, except that BOOL sums to LONG; the rest give the
 * default floating-point type for integers. The {@code Number} forms never narrow, and give a
 * Double unless that would lose digits of an integer. An extreme is NaN if a value is, and an error
 * if there is none.
 *
 * <p>A sum or a product of integers has their type, and one that does not fit is an {@link
 * ArithmeticException}. Only those of LONG and UINT64 wrap.
 *
 * <p>As in ND4J, the norms, {@code std} and {@code var} keep the axis of size 1 of a matrix that is
 * one row or one column of several elements, and a single value has the variance 0.
 */
public sealed interface Reductions permits INDArray {
  /**
   * Returns a new array of the sum along {@code dimensions}.
   *
   * <p>For NumPy's answer, use {@code Np.sum}: see "For NumPy users" in the manual.
   */
  default INDArray sum(int... dimensions) {
    return sum(false, dimensions);
  }

  /**
   * Returns a new array of the sum along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  default INDArray sum(boolean keepDims, int... dimensions) {
    return Engine.reduce("sum", ReduceOp.SUM, self(), keepDims, dimensions);
  }

  /** Writes the sum along {@code dimensions} to {@code result}, and returns that. */
  default INDArray sum(INDArray result, int... dimensions) {
    return sum(result, false, dimensions);
  }

  /**
   * Writes the sum along {@code dimensions} to {@code result}, and returns that. Its shape may have
   * or lack axes of size 1, and a wider type is summed in.
   */
  default INDArray sum(INDArray result, boolean keepDims, int... dimensions) {
    return FormulaCalls.reduceInto("sum", ReduceOp.SUM, self(), dimensions, keepDims, result);
  }

  /** Returns the sum, over all elements. */
  default Number sumNumber() {
    return Engine.reduceToNumber("sumNumber", ReduceOp.SUM, self());
  }

  /** Returns a new array of the product along {@code dimensions}. */
  default INDArray prod(int... dimensions) {
    return prod(false, dimensions);
  }

  /**
   * Returns a new array of the product along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  default INDArray prod(boolean keepDims, int... dimensions) {
    return Engine.reduce("prod", ReduceOp.PROD, self(), keepDims, dimensions);
  }

  /** Returns the product, over all elements. */
  default Number prodNumber() {
    return Engine.reduceToNumber("prodNumber", ReduceOp.PROD, self());
  }

  /** Returns a new array of the mean along {@code dimensions}. */
  default INDArray mean(int... dimensions) {
    return mean(false, dimensions);
  }

  /**
   * Returns a new array of the mean along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  default INDArray mean(boolean keepDims, int... dimensions) {
    return Engine.reduce("mean", ReduceOp.MEAN, self(), keepDims, dimensions);
  }

  /** Writes the mean along {@code dimensions} to {@code result}, and returns that. */
  default INDArray mean(INDArray result, int... dimensions) {
    return mean(result, false, dimensions);
  }

  /**
   * Writes the mean along {@code dimensions} to {@code result}, and returns that. Its shape may
   * have or lack axes of size 1, and a wider type is summed in.
   */
  default INDArray mean(INDArray result, boolean keepDims, int... dimensions) {
    return FormulaCalls.reduceInto("mean", ReduceOp.MEAN, self(), dimensions, keepDims, result);
  }

  /** Returns the mean, over all elements. */
  default Number meanNumber() {
    return Engine.reduceToNumber("meanNumber", ReduceOp.MEAN, self());
  }

  /** Returns a new array of the largest value along {@code dimensions}. */
  default INDArray max(int... dimensions) {
    return max(false, dimensions);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}, which stay with size 1 if
   * {@code keepDims} is set.
   */
  default INDArray max(boolean keepDims, int... dimensions) {
    return Engine.reduce("max", ReduceOp.MAX, self(), keepDims, dimensions);
  }

  /** Returns the largest value, over all elements. */
  default Number maxNumber() {
    return Engine.reduceToNumber("maxNumber", ReduceOp.MAX, self());
  }

  /** Returns a new array of the smallest value along {@code dimensions}. */
  default INDArray min(int... dimensions) {
    return min(false, dimensions);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}, which stay with size 1 if
   * {@code keepDims} is set.
   */
  default INDArray min(boolean keepDims, int... dimensions) {
    return Engine.reduce("min", ReduceOp.MIN, self(), keepDims, dimensions);
  }

  /** Returns the smallest value, over all elements. */
  default Number minNumber() {
    return Engine.reduceToNumber("minNumber", ReduceOp.MIN, self());
  }

  /** Returns a new array of the sum of the absolute values along {@code dimensions}. */
  default INDArray norm1(int... dimensions) {
    return norm1(false, dimensions);
  }

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}, which stay with
   * size 1 if {@code keepDims} is set.
   */
  default INDArray norm1(boolean keepDims, int... dimensions) {
    return ArrayCalls.reduceSpread("norm1", ReduceOp.NORM1, self(), dimensions, keepDims);
  }

  /** Returns the sum of the absolute values, over all elements. */
  default Number norm1Number() {
    return Engine.reduceToNumber("norm1Number", ReduceOp.NORM1, self());
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}.
   *
   * <p>For NumPy's answer, use {@code Np.linalg.norm}: see "For NumPy users" in the manual.
   */
  default INDArray norm2(int... dimensions) {
    return norm2(false, dimensions);
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}, which stay
   * with size 1 if {@code keepDims} is set.
   */
  default INDArray norm2(boolean keepDims, int... dimensions) {
    return ArrayCalls.reduceSpread("norm2", ReduceOp.NORM2, self(), dimensions, keepDims);
  }

  /** Returns the root of the sum of the squares, over all elements. */
  default Number norm2Number() {
    return Engine.reduceToNumber("norm2Number", ReduceOp.NORM2, self());
  }

  /**
   * Returns a new array of the variance along {@code dimensions}, dividing by n - 1.
   *
   * <p>For NumPy's answer, use {@code Np.var}: see "For NumPy users" in the manual.
   */
  default INDArray var(int... dimensions) {
    return var(true, false, dimensions);
  }

  /**
   * Returns a new array of the variance along {@code dimensions}, dividing by n - 1 if {@code
   * biasCorrected} is set and else by n.
   */
  default INDArray var(boolean biasCorrected, int... dimensions) {
    return var(biasCorrected, false, dimensions);
  }

  /**
   * Returns a new array of the variance along {@code dimensions}, which stay with size 1 if {@code
   * keepDims} is set.
   */
  default INDArray var(boolean biasCorrected, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduceSpread(
        "var",
        biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR,
        self(),
        dimensions,
        keepDims);
  }

  /** Returns the variance of all elements, dividing by n - 1. */
  default Number varNumber() {
    return varNumber(true);
  }

  /**
   * Returns the variance of all elements, dividing by n - 1 if {@code biasCorrected} is set and
   * else by n.
   */
  default Number varNumber(boolean biasCorrected) {
    return Engine.reduceToNumber(
        "varNumber", biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, self());
  }

  /**
   * Returns a new array of the standard deviation along {@code dimensions}, dividing by n - 1.
   *
   * <p>For NumPy's answer, use {@code Np.std}: see "For NumPy users" in the manual.
   */
  default INDArray std(int... dimensions) {
    return std(true, false, dimensions);
  }

  /**
   * Returns a new array of the standard deviation along {@code dimensions}, dividing by n - 1 if
   * {@code biasCorrected} is set and else by n.
   */
  default INDArray std(boolean biasCorrected, int... dimensions) {
    return std(biasCorrected, false, dimensions);
  }

  /**
   * Returns a new array of the standard deviation along {@code dimensions}, which stay with size 1
   * if {@code keepDims} is set.
   */
  default INDArray std(boolean biasCorrected, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduceSpread(
        "std",
        biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD,
        self(),
        dimensions,
        keepDims);
  }

  /** Returns the standard deviation of all elements, dividing by n - 1. */
  default Number stdNumber() {
    return stdNumber(true);
  }

  /**
   * Returns the standard deviation of all elements, dividing by n - 1 if {@code biasCorrected} is
   * set and else by n.
   */
  default Number stdNumber(boolean biasCorrected) {
    return Engine.reduceToNumber(
        "stdNumber", biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, self());
  }

  /**
   * Returns a new LONG array of the c-order index of the first largest value along {@code
   * dimensions}. As in ND4J, NaN is passed over unless it comes first.
   *
   * <p>For NumPy's answer, use {@code Np.argmax}: see "For NumPy users" in the manual.
   */
  default INDArray argMax(int... dimensions) {
    return Engine.reduce("argMax", ReduceOp.ARG_MAX, self(), false, dimensions);
  }

  /**
   * Returns a new LONG array of the c-order index of the first smallest value along {@code
   * dimensions}. As in ND4J, NaN is passed over unless it comes first.
   */
  default INDArray argMin(int... dimensions) {
    return Engine.reduce("argMin", ReduceOp.ARG_MIN, self(), false, dimensions);
  }

  /**
   * Returns a new array of the largest absolute value, in a floating-point type, along {@code
   * dimensions}.
   */
  default INDArray normmax(int... dimensions) {
    return ArrayCalls.reduceSpread("normmax", ReduceOp.NORM_MAX, self(), dimensions, false);
  }

  /**
   * Returns a new array of the largest absolute value, in a floating-point type, along {@code
   * dimensions}, which stay with size 1 if {@code keepDims} is set.
   */
  default INDArray normmax(boolean keepDims, int... dimensions) {
    return ArrayCalls.reduceSpread("normmax", ReduceOp.NORM_MAX, self(), dimensions, keepDims);
  }

  /** Returns the largest absolute value, over all elements. */
  default Number normmaxNumber() {
    return Engine.reduceToNumber("normmaxNumber", ReduceOp.NORM_MAX, self());
  }

  /** Returns a new array of the largest absolute value along {@code dimensions}. */
  default INDArray amax(int... dimensions) {
    return Engine.reduce("amax", ReduceOp.AMAX, self(), false, dimensions);
  }

  /** Returns the largest absolute value, over all elements. */
  default Number amaxNumber() {
    return Engine.reduceToNumber("amaxNumber", ReduceOp.AMAX, self());
  }

  /** Returns a new array of the smallest absolute value along {@code dimensions}. */
  default INDArray amin(int... dimensions) {
    return Engine.reduce("amin", ReduceOp.AMIN, self(), false, dimensions);
  }

  /** Returns the smallest absolute value, over all elements. */
  default Number aminNumber() {
    return Engine.reduceToNumber("aminNumber", ReduceOp.AMIN, self());
  }

  /** Returns a new array of the mean absolute value along {@code dimensions}. */
  default INDArray amean(int... dimensions) {
    return Engine.reduce("amean", ReduceOp.AMEAN, self(), false, dimensions);
  }

  /** Returns the mean absolute value, over all elements. */
  default Number ameanNumber() {
    return Engine.reduceToNumber("ameanNumber", ReduceOp.AMEAN, self());
  }

  /** Returns a new array of the sum of {@code -x * log(x)} along {@code dimensions}. */
  default INDArray entropy(int... dimensions) {
    return Engine.reduce("entropy", ReduceOp.ENTROPY, self(), false, dimensions);
  }

  /** Returns the sum of {@code -x * log(x)}, over all elements. */
  default Number entropyNumber() {
    return Engine.reduceToNumber("entropyNumber", ReduceOp.ENTROPY, self());
  }

  /** Returns a new array of the sum of {@code -x * log2(x)} along {@code dimensions}. */
  default INDArray shannonEntropy(int... dimensions) {
    return Engine.reduce("shannonEntropy", ReduceOp.SHANNON_ENTROPY, self(), false, dimensions);
  }

  /** Returns the sum of {@code -x * log2(x)}, over all elements. */
  default Number shannonEntropyNumber() {
    return Engine.reduceToNumber("shannonEntropyNumber", ReduceOp.SHANNON_ENTROPY, self());
  }

  /** Returns a new array of the logarithm of the entropy along {@code dimensions}. */
  default INDArray logEntropy(int... dimensions) {
    return Engine.reduce("logEntropy", ReduceOp.LOG_ENTROPY, self(), false, dimensions);
  }

  /** Returns the logarithm of the entropy, over all elements. */
  default Number logEntropyNumber() {
    return Engine.reduceToNumber("logEntropyNumber", ReduceOp.LOG_ENTROPY, self());
  }

  /**
   * Returns the sum of the absolute differences between this and an array of its length, each taken
   * in c order.
   */
  default double distance1(INDArray other) {
    return FormulaCalls.distanceToNumber("distance1", Metric.MANHATTAN, self(), other);
  }

  /**
   * Returns the Euclidean distance between this and an array of its length, each taken in c order.
   */
  default double distance2(INDArray other) {
    return FormulaCalls.distanceToNumber("distance2", Metric.EUCLIDEAN, self(), other);
  }

  /**
   * Returns the sum of the squared differences between this and an array of its length, each taken
   * in c order.
   */
  default double squaredDistance(INDArray other) {
    return FormulaCalls.distanceToNumber(
        "squaredDistance", Metric.SQUARED_EUCLIDEAN, self(), other);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
