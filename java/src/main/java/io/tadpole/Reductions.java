package io.tadpole;

import io.tadpole.internal.ReduceOp;

/**
 * Reductions along axes, which are dropped; with no axis given, along all. Sums are pairwise and
 * give the same bits for any thread count.
 *
 * <p>Sums, products and extremes keep the type, except that BOOL sums to LONG; the rest give the
 * default floating-point type for integers. The {@code Number} forms never narrow, and give a
 * Double unless that would lose digits of an integer. An extreme is NaN if a value is, and an error
 * if there is none.
 */
public sealed interface Reductions permits INDArray {
  /** Returns a new array of the sum along {@code dimensions}. */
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
    return Engine.reduce("norm1", ReduceOp.NORM1, self(), keepDims, dimensions);
  }

  /** Returns the sum of the absolute values, over all elements. */
  default Number norm1Number() {
    return Engine.reduceToNumber("norm1Number", ReduceOp.NORM1, self());
  }

  /** Returns a new array of the root of the sum of the squares along {@code dimensions}. */
  default INDArray norm2(int... dimensions) {
    return norm2(false, dimensions);
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}, which stay
   * with size 1 if {@code keepDims} is set.
   */
  default INDArray norm2(boolean keepDims, int... dimensions) {
    return Engine.reduce("norm2", ReduceOp.NORM2, self(), keepDims, dimensions);
  }

  /** Returns the root of the sum of the squares, over all elements. */
  default Number norm2Number() {
    return Engine.reduceToNumber("norm2Number", ReduceOp.NORM2, self());
  }

  /** Returns a new array of the variance along {@code dimensions}, dividing by n - 1. */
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
    return Engine.reduce(
        "var",
        biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR,
        self(),
        keepDims,
        dimensions);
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

  /** Returns a new array of the standard deviation along {@code dimensions}, dividing by n - 1. */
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
    return Engine.reduce(
        "std",
        biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD,
        self(),
        keepDims,
        dimensions);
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
   * dimensions}. NaN is passed over.
   */
  default INDArray argMax(int... dimensions) {
    return Engine.reduce("argMax", ReduceOp.ARG_MAX, self(), false, dimensions);
  }

  /**
   * Returns a new LONG array of the c-order index of the first smallest value along {@code
   * dimensions}. NaN is passed over.
   */
  default INDArray argMin(int... dimensions) {
    return Engine.reduce("argMin", ReduceOp.ARG_MIN, self(), false, dimensions);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
