package io.tadpole;

import io.tadpole.internal.call.Bridge;

/** Reductions. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Aggregation extends Sampling permits Scans {

  Aggregation() {}

  /** Returns a new array of rank 0: the sum. */
  public static INDArray sum(INDArray x) {
    return Bridge.required("sum", x).sum();
  }

  /** Returns a new array of the sum along {@code dimension}. */
  public static INDArray sum(INDArray x, int dimension) {
    return Bridge.required("sum", x).sum(dimension);
  }

  /** Returns a new array of rank 0: the product. */
  public static INDArray prod(INDArray x) {
    return Bridge.required("prod", x).prod();
  }

  /** Returns a new array of the product along {@code dimension}. */
  public static INDArray prod(INDArray x, int dimension) {
    return Bridge.required("prod", x).prod(dimension);
  }

  /** Returns a new array of rank 0: the mean. */
  public static INDArray mean(INDArray x) {
    return Bridge.required("mean", x).mean();
  }

  /** Returns a new array of the mean along {@code dimension}. */
  public static INDArray mean(INDArray x, int dimension) {
    return Bridge.required("mean", x).mean(dimension);
  }

  /** Returns a new array of rank 0: the largest value. */
  public static INDArray max(INDArray x) {
    return Bridge.required("max", x).max();
  }

  /** Returns a new array of the largest value along {@code dimension}. */
  public static INDArray max(INDArray x, int dimension) {
    return Bridge.required("max", x).max(dimension);
  }

  /** Returns a new array of rank 0: the smallest value. */
  public static INDArray min(INDArray x) {
    return Bridge.required("min", x).min();
  }

  /** Returns a new array of the smallest value along {@code dimension}. */
  public static INDArray min(INDArray x, int dimension) {
    return Bridge.required("min", x).min(dimension);
  }

  /** Returns a new array of rank 0: the sample standard deviation. */
  public static INDArray std(INDArray x) {
    return Bridge.required("std", x).std();
  }

  /** Returns a new array of the sample standard deviation along {@code dimension}. */
  public static INDArray std(INDArray x, int dimension) {
    return Bridge.required("std", x).std(dimension);
  }

  /** Returns a new array of rank 0: the sample variance. */
  public static INDArray var(INDArray x) {
    return Bridge.required("var", x).var();
  }

  /** Returns a new array of the sample variance along {@code dimension}. */
  public static INDArray var(INDArray x, int dimension) {
    return Bridge.required("var", x).var(dimension);
  }

  /** Returns a new array of rank 0: the sum of the absolute values. */
  public static INDArray norm1(INDArray x) {
    return Bridge.required("norm1", x).norm1();
  }

  /** Returns a new array of the sum of the absolute values along {@code dimension}. */
  public static INDArray norm1(INDArray x, int dimension) {
    return Bridge.required("norm1", x).norm1(dimension);
  }

  /** Returns a new array of rank 0: the root of the sum of the squares. */
  public static INDArray norm2(INDArray x) {
    return Bridge.required("norm2", x).norm2();
  }

  /** Returns a new array of the root of the sum of the squares along {@code dimension}. */
  public static INDArray norm2(INDArray x, int dimension) {
    return Bridge.required("norm2", x).norm2(dimension);
  }

  /** Returns a new array of rank 0: the largest absolute value, in a floating-point type. */
  public static INDArray normmax(INDArray x) {
    return Bridge.required("normmax", x).normmax();
  }

  /**
   * Returns a new array of the largest absolute value, in a floating-point type, along {@code
   * dimension}.
   */
  public static INDArray normmax(INDArray x, int dimension) {
    return Bridge.required("normmax", x).normmax(dimension);
  }

  /** Returns a new array, as {@link INDArray#argMax} does. */
  public static INDArray argMax(INDArray x, int... dimensions) {
    return Bridge.required("argMax", x).argMax(dimensions);
  }

  /** Returns a new array, as {@link INDArray#argMin} does. */
  public static INDArray argMin(INDArray x, int... dimensions) {
    return Bridge.required("argMin", x).argMin(dimensions);
  }
}
