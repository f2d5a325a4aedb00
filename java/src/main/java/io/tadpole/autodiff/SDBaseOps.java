package io.tadpole.autodiff;

import io.tadpole.DataType;
import org.jspecify.annotations.Nullable;

/**
 * The shape ops, products and reductions of a {@link SameDiff}. In a reduction, no dimensions means
 * all of them.
 */
public abstract sealed class SDBaseOps permits SameDiff {
  /** The name that asks for a generated one. */
  static final @Nullable String GENERATED = null;

  SDBaseOps() {}

  SDVariable apply(
      @Nullable String name, Rule rule, Attributes attributes, SDVariable... operands) {
    SameDiff graph = (SameDiff) this;
    return graph.define(name, SDVariable.result(graph, rule, attributes, operands));
  }

  /** Returns a new variable of the matrix product, by the rules of {@code Nd4j.matmul}. */
  public SDVariable mmul(SDVariable x, SDVariable y) {
    return mmul(GENERATED, x, y);
  }

  /** Like {@link #mmul(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable mmul(@Nullable String name, SDVariable x, SDVariable y) {
    return apply(name, Rule.MMUL, Attributes.NONE, x, y);
  }

  /** Returns a new variable of the same values. */
  public SDVariable identity(SDVariable x) {
    return identity(GENERATED, x);
  }

  /** Like {@link #identity(SDVariable)}, with a name for the result. */
  public SDVariable identity(@Nullable String name, SDVariable x) {
    return apply(name, Rule.IDENTITY, Attributes.NONE, x);
  }

  /** Returns a new variable of the same values, which gradients treat as a constant. */
  public SDVariable stopGradient(SDVariable x) {
    return stopGradient(GENERATED, x);
  }

  /** Like {@link #stopGradient(SDVariable)}, with a name for the result. */
  public SDVariable stopGradient(@Nullable String name, SDVariable x) {
    return apply(name, Rule.STOP_GRADIENT, Attributes.NONE, x);
  }

  /** Returns a new variable of ones in the type and the shape of {@code x}. */
  public SDVariable onesLike(SDVariable x) {
    return onesLike(GENERATED, x);
  }

  /** Like {@link #onesLike(SDVariable)}, with a name for the result. */
  public SDVariable onesLike(@Nullable String name, SDVariable x) {
    return apply(name, Rule.ONES_LIKE, Attributes.NONE, x);
  }

  /**
   * Returns a new variable of the values as {@code type}. Only a cast to a floating-point type has
   * a gradient.
   */
  public SDVariable castTo(SDVariable x, DataType type) {
    return castTo(GENERATED, x, type);
  }

  /** Like {@link #castTo(SDVariable, DataType)}, with a name for the result. */
  public SDVariable castTo(@Nullable String name, SDVariable x, DataType type) {
    return apply(name, Rule.CAST, Attributes.type(type), x);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another shape. One size may be
   * -1.
   */
  public SDVariable reshape(SDVariable x, long... shape) {
    return reshape(GENERATED, x, shape);
  }

  /** Like {@link #reshape(SDVariable, long...)}, with a name for the result. */
  public SDVariable reshape(@Nullable String name, SDVariable x, long... shape) {
    return apply(name, Rule.RESHAPE, Attributes.shape(shape), x);
  }

  /** Returns a new variable with an axis of size 1 at {@code axis} of the result. */
  public SDVariable expandDims(SDVariable x, int axis) {
    return expandDims(GENERATED, x, axis);
  }

  /** Like {@link #expandDims(SDVariable, int)}, with a name for the result. */
  public SDVariable expandDims(@Nullable String name, SDVariable x, int axis) {
    return apply(name, Rule.EXPAND_DIMS, Attributes.along(axis), x);
  }

  /** Returns a new variable without {@code axis}, whose size is 1. */
  public SDVariable squeeze(SDVariable x, int axis) {
    return squeeze(GENERATED, x, axis);
  }

  /** Like {@link #squeeze(SDVariable, int)}, with a name for the result. */
  public SDVariable squeeze(@Nullable String name, SDVariable x, int axis) {
    return apply(name, Rule.SQUEEZE, Attributes.along(axis), x);
  }

  /** Returns a new variable whose axis {@code i} is {@code dimensions[i]} of {@code x}. */
  public SDVariable permute(SDVariable x, int... dimensions) {
    return permute(GENERATED, x, dimensions);
  }

  /** Like {@link #permute(SDVariable, int...)}, with a name for the result. */
  public SDVariable permute(@Nullable String name, SDVariable x, int... dimensions) {
    return apply(name, Rule.PERMUTE, Attributes.along(dimensions), x);
  }

  /** Returns a new variable with the axes in reverse. */
  public SDVariable transpose(SDVariable x) {
    return transpose(GENERATED, x);
  }

  /** Like {@link #transpose(SDVariable)}, with a name for the result. */
  public SDVariable transpose(@Nullable String name, SDVariable x) {
    return apply(name, Rule.TRANSPOSE, Attributes.NONE, x);
  }

  /** Returns a new variable that runs backwards along {@code dimensions}. */
  public SDVariable reverse(SDVariable x, int... dimensions) {
    return reverse(GENERATED, x, dimensions);
  }

  /** Like {@link #reverse(SDVariable, int...)}, with a name for the result. */
  public SDVariable reverse(@Nullable String name, SDVariable x, int... dimensions) {
    return apply(name, Rule.REVERSE, Attributes.along(dimensions), x);
  }

  /** Returns a new variable of {@code inputs} joined along {@code dimension}. */
  public SDVariable concat(int dimension, SDVariable... inputs) {
    return concat(GENERATED, dimension, inputs);
  }

  /** Like {@link #concat(int, SDVariable...)}, with a name for the result. */
  public SDVariable concat(@Nullable String name, int dimension, SDVariable... inputs) {
    return apply(name, Rule.CONCAT, Attributes.along(dimension), inputs);
  }

  /** Returns a new variable of {@code inputs} joined along a new axis. */
  public SDVariable stack(int axis, SDVariable... inputs) {
    return stack(GENERATED, axis, inputs);
  }

  /** Like {@link #stack(int, SDVariable...)}, with a name for the result. */
  public SDVariable stack(@Nullable String name, int axis, SDVariable... inputs) {
    return apply(name, Rule.STACK, Attributes.along(axis), inputs);
  }

  /** Returns a new variable of the sums along {@code dimensions}. */
  public SDVariable sum(SDVariable x, int... dimensions) {
    return sum(GENERATED, x, dimensions);
  }

  /** Like {@link #sum(SDVariable, int...)}, with a name for the result. */
  public SDVariable sum(@Nullable String name, SDVariable x, int... dimensions) {
    return sum(name, x, false, dimensions);
  }

  /** Returns a new variable of the sums; the axes stay, with size 1, if {@code keepDims} is set. */
  public SDVariable sum(SDVariable x, boolean keepDims, int... dimensions) {
    return sum(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #sum(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable sum(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.SUM, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the means along {@code dimensions}. */
  public SDVariable mean(SDVariable x, int... dimensions) {
    return mean(GENERATED, x, dimensions);
  }

  /** Like {@link #mean(SDVariable, int...)}, with a name for the result. */
  public SDVariable mean(@Nullable String name, SDVariable x, int... dimensions) {
    return mean(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the means; the axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, boolean keepDims, int... dimensions) {
    return mean(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #mean(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable mean(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.MEAN, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the products along {@code dimensions}. */
  public SDVariable prod(SDVariable x, int... dimensions) {
    return prod(GENERATED, x, dimensions);
  }

  /** Like {@link #prod(SDVariable, int...)}, with a name for the result. */
  public SDVariable prod(@Nullable String name, SDVariable x, int... dimensions) {
    return prod(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the products; the axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, boolean keepDims, int... dimensions) {
    return prod(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #prod(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable prod(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.PROD, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the largest values along {@code dimensions}. */
  public SDVariable max(SDVariable x, int... dimensions) {
    return max(GENERATED, x, dimensions);
  }

  /** Like {@link #max(SDVariable, int...)}, with a name for the result. */
  public SDVariable max(@Nullable String name, SDVariable x, int... dimensions) {
    return max(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the largest values; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable max(SDVariable x, boolean keepDims, int... dimensions) {
    return max(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #max(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable max(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.MAX, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the smallest values along {@code dimensions}. */
  public SDVariable min(SDVariable x, int... dimensions) {
    return min(GENERATED, x, dimensions);
  }

  /** Like {@link #min(SDVariable, int...)}, with a name for the result. */
  public SDVariable min(@Nullable String name, SDVariable x, int... dimensions) {
    return min(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the smallest values; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable min(SDVariable x, boolean keepDims, int... dimensions) {
    return min(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #min(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable min(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.MIN, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the sums of magnitudes along {@code dimensions}. */
  public SDVariable norm1(SDVariable x, int... dimensions) {
    return norm1(GENERATED, x, dimensions);
  }

  /** Like {@link #norm1(SDVariable, int...)}, with a name for the result. */
  public SDVariable norm1(@Nullable String name, SDVariable x, int... dimensions) {
    return norm1(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the sums of magnitudes; the axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public SDVariable norm1(SDVariable x, boolean keepDims, int... dimensions) {
    return norm1(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #norm1(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable norm1(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.NORM1, Attributes.reducing(keepDims, dimensions), x);
  }

  /** Returns a new variable of the Euclidean norms along {@code dimensions}. */
  public SDVariable norm2(SDVariable x, int... dimensions) {
    return norm2(GENERATED, x, dimensions);
  }

  /** Like {@link #norm2(SDVariable, int...)}, with a name for the result. */
  public SDVariable norm2(@Nullable String name, SDVariable x, int... dimensions) {
    return norm2(name, x, false, dimensions);
  }

  /**
   * Returns a new variable of the Euclidean norms; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable norm2(SDVariable x, boolean keepDims, int... dimensions) {
    return norm2(GENERATED, x, keepDims, dimensions);
  }

  /** Like {@link #norm2(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable norm2(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return apply(name, Rule.NORM2, Attributes.reducing(keepDims, dimensions), x);
  }

  /**
   * Returns a new variable of the variances, which divide by n - 1 if {@code biasCorrected} is set.
   */
  public SDVariable variance(SDVariable x, boolean biasCorrected, int... dimensions) {
    return variance(GENERATED, x, biasCorrected, dimensions);
  }

  /** Like {@link #variance(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable variance(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return variance(name, x, biasCorrected, false, dimensions);
  }

  /**
   * Returns a new variable of the variances; the axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public SDVariable variance(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return variance(GENERATED, x, biasCorrected, keepDims, dimensions);
  }

  /** Like {@link #variance(SDVariable, boolean, boolean, int...)}, with a name for the result. */
  public SDVariable variance(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return apply(name, Rule.VARIANCE, Attributes.spread(biasCorrected, keepDims, dimensions), x);
  }

  /**
   * Returns a new variable of the standard deviations, which divide by n - 1 if {@code
   * biasCorrected} is set.
   */
  public SDVariable standardDeviation(SDVariable x, boolean biasCorrected, int... dimensions) {
    return standardDeviation(GENERATED, x, biasCorrected, dimensions);
  }

  /** Like {@link #standardDeviation(SDVariable, boolean, int...)}, with a name for the result. */
  public SDVariable standardDeviation(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return standardDeviation(name, x, biasCorrected, false, dimensions);
  }

  /**
   * Returns a new variable of the standard deviations; the axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public SDVariable standardDeviation(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return standardDeviation(GENERATED, x, biasCorrected, keepDims, dimensions);
  }

  /**
   * Like {@link #standardDeviation(SDVariable, boolean, boolean, int...)}, with a name for the
   * result.
   */
  public SDVariable standardDeviation(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return apply(name, Rule.STD, Attributes.spread(biasCorrected, keepDims, dimensions), x);
  }

  /** Returns a new variable of the index of the largest value. It has no gradient. */
  public SDVariable argmax(SDVariable x, int... dimensions) {
    return argmax(GENERATED, x, dimensions);
  }

  /** Like {@link #argmax(SDVariable, int...)}, with a name for the result. */
  public SDVariable argmax(@Nullable String name, SDVariable x, int... dimensions) {
    return apply(name, Rule.ARGMAX, Attributes.along(dimensions), x);
  }

  /** Returns a new variable of the index of the smallest value. It has no gradient. */
  public SDVariable argmin(SDVariable x, int... dimensions) {
    return argmin(GENERATED, x, dimensions);
  }

  /** Like {@link #argmin(SDVariable, int...)}, with a name for the result. */
  public SDVariable argmin(@Nullable String name, SDVariable x, int... dimensions) {
    return apply(name, Rule.ARGMIN, Attributes.along(dimensions), x);
  }
}
