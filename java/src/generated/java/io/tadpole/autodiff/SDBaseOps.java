// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import org.jspecify.annotations.Nullable;

/**
 * The shape ops, products and reductions of a {@code SameDiff}. In a reduction, no dimensions means
 * all of them.
 */
public abstract sealed class SDBaseOps
    permits SDCreation {
  SDBaseOps() {}

  final SameDiff graph() {
    return (SameDiff) this;
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmax(SDVariable x, int... dimensions) {
    return argmax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmax", new Operation.Reduce(ReduceOp.ARG_MAX, false, Node.copy("argmax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmin(SDVariable x, int... dimensions) {
    return argmin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmin(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmin", new Operation.Reduce(ReduceOp.ARG_MIN, false, Node.copy("argmin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient.
   */
  public SDVariable castTo(SDVariable x, DataType dataType) {
    return castTo((String) null, x, dataType);
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient. It is called {@code name}.
   */
  public SDVariable castTo(@Nullable String name, SDVariable x, DataType dataType) {
    return graph().apply(name, new Node("castTo", new Operation.CastTo(dataType)), x);
  }

  /** Returns a new variable of {@code inputs} joined along {@code dimension}. */
  public SDVariable concat(int dimension, SDVariable... inputs) {
    return concat((String) null, dimension, inputs);
  }

  /**
   * Returns a new variable of {@code inputs} joined along {@code dimension}. It is called {@code
   * name}.
   */
  public SDVariable concat(@Nullable String name, int dimension, SDVariable... inputs) {
    return graph().apply(name, new Node("concat", new Operation.Concat(dimension)), inputs);
  }

  /**
   * Returns a new variable of the elements with a new axis of size 1, which is at {@code axis} of
   * the result.
   */
  public SDVariable expandDims(SDVariable x, int axis) {
    return expandDims((String) null, x, axis);
  }

  /**
   * Returns a new variable of the elements with a new axis of size 1, which is at {@code axis} of
   * the result. It is called {@code name}.
   */
  public SDVariable expandDims(@Nullable String name, SDVariable x, int axis) {
    return graph().apply(name, new Node("expandDims", new Operation.ExpandDims(axis)), x);
  }

  /** Returns a new variable of the same values. */
  public SDVariable identity(SDVariable x) {
    return identity((String) null, x);
  }

  /** Returns a new variable of the same values. It is called {@code name}. */
  public SDVariable identity(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("identity", new Operation.Identity()), x);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable max(SDVariable x, int... dimensions) {
    return max((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, false, Node.copy("max", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable max(SDVariable x, boolean keepDims, int... dimensions) {
    return max((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, keepDims, Node.copy("max", dimensions))),
        x);
  }

  /** Returns a new variable of the mean along {@code dimensions}. */
  public SDVariable mean(SDVariable x, int... dimensions) {
    return mean((String) null, x, dimensions);
  }

  /** Returns a new variable of the mean along {@code dimensions}. It is called {@code name}. */
  public SDVariable mean(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, false, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, boolean keepDims, int... dimensions) {
    return mean((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, keepDims, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable min(SDVariable x, int... dimensions) {
    return min((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, false, Node.copy("min", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable min(SDVariable x, boolean keepDims, int... dimensions) {
    return min((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, keepDims, Node.copy("min", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public SDVariable mmul(SDVariable x, SDVariable y) {
    return mmul((String) null, x, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}. It is called {@code name}.
   */
  public SDVariable mmul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("mmul", new Operation.Mmul()), x, y);
  }

  /** Returns a new variable of the sum of the absolute values along {@code dimensions}. */
  public SDVariable norm1(SDVariable x, int... dimensions) {
    return norm1((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable norm1(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, false, Node.copy("norm1", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm1(SDVariable x, boolean keepDims, int... dimensions) {
    return norm1((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm1(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, keepDims, Node.copy("norm1", dimensions))),
        x);
  }

  /** Returns a new variable of the root of the sum of the squares along {@code dimensions}. */
  public SDVariable norm2(SDVariable x, int... dimensions) {
    return norm2((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, false, Node.copy("norm2", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm2(SDVariable x, boolean keepDims, int... dimensions) {
    return norm2((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm2(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, keepDims, Node.copy("norm2", dimensions))),
        x);
  }

  /** Returns a new variable of ones in the type and the shape of {@code x}. */
  public SDVariable onesLike(SDVariable x) {
    return onesLike((String) null, x);
  }

  /**
   * Returns a new variable of ones in the type and the shape of {@code x}. It is called {@code
   * name}.
   */
  public SDVariable onesLike(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("onesLike", new Operation.OnesLike()), x);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}.
   */
  public SDVariable permute(SDVariable x, int... dimensions) {
    return permute((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}. It is called {@code name}.
   */
  public SDVariable permute(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name, new Node("permute", new Operation.Permute(Node.copy("permute", dimensions))), x);
  }

  /** Returns a new variable of the product along {@code dimensions}. */
  public SDVariable prod(SDVariable x, int... dimensions) {
    return prod((String) null, x, dimensions);
  }

  /** Returns a new variable of the product along {@code dimensions}. It is called {@code name}. */
  public SDVariable prod(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, false, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, boolean keepDims, int... dimensions) {
    return prod((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, keepDims, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1.
   */
  public SDVariable reshape(SDVariable x, long... shape) {
    return reshape((String) null, x, shape);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1. It is called {@code name}.
   */
  public SDVariable reshape(@Nullable String name, SDVariable x, long... shape) {
    return graph().apply(
        name, new Node("reshape", new Operation.Reshape(Node.copy("reshape", shape))), x);
  }

  /** Returns a new variable of the elements backwards along {@code dimensions}. */
  public SDVariable reverse(SDVariable x, int... dimensions) {
    return reverse((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the elements backwards along {@code dimensions}. It is called {@code
   * name}.
   */
  public SDVariable reverse(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name, new Node("reverse", new Operation.Reverse(Node.copy("reverse", dimensions))), x);
  }

  /** Returns a new variable of the elements without {@code axis}, whose size is 1. */
  public SDVariable squeeze(SDVariable x, int axis) {
    return squeeze((String) null, x, axis);
  }

  /**
   * Returns a new variable of the elements without {@code axis}, whose size is 1. It is called
   * {@code name}.
   */
  public SDVariable squeeze(@Nullable String name, SDVariable x, int axis) {
    return graph().apply(name, new Node("squeeze", new Operation.Squeeze(axis)), x);
  }

  /** Returns a new variable of {@code inputs} joined along a new {@code axis}. */
  public SDVariable stack(int axis, SDVariable... inputs) {
    return stack((String) null, axis, inputs);
  }

  /**
   * Returns a new variable of {@code inputs} joined along a new {@code axis}. It is called {@code
   * name}.
   */
  public SDVariable stack(@Nullable String name, int axis, SDVariable... inputs) {
    return graph().apply(name, new Node("stack", new Operation.Stack(axis)), inputs);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n.
   */
  public SDVariable standardDeviation(SDVariable x, boolean biasCorrected, int... dimensions) {
    return standardDeviation((String) null, x, biasCorrected, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. It is called {@code name}.
   */
  public SDVariable standardDeviation(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return graph().apply(
        name,
        new Node("standardDeviation", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, false, Node.copy("standardDeviation", dimensions))).called("std"),
        x);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public SDVariable standardDeviation(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return standardDeviation((String) null, x, biasCorrected, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set. It is called {@code name}.
   */
  public SDVariable standardDeviation(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return graph().apply(
        name,
        new Node("standardDeviation", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, keepDims, Node.copy("standardDeviation", dimensions))).called("std"),
        x);
  }

  /** Returns a new variable of the same values, which gradients treat as a constant. */
  public SDVariable stopGradient(SDVariable x) {
    return stopGradient((String) null, x);
  }

  /**
   * Returns a new variable of the same values, which gradients treat as a constant. It is called
   * {@code name}.
   */
  public SDVariable stopGradient(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("stopGradient", new Operation.StopGradient()), x);
  }

  /** Returns a new variable of the sum along {@code dimensions}. */
  public SDVariable sum(SDVariable x, int... dimensions) {
    return sum((String) null, x, dimensions);
  }

  /** Returns a new variable of the sum along {@code dimensions}. It is called {@code name}. */
  public SDVariable sum(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, false, Node.copy("sum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable sum(SDVariable x, boolean keepDims, int... dimensions) {
    return sum((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable sum(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, keepDims, Node.copy("sum", dimensions))),
        x);
  }

  /** Returns a new variable of the elements with the axes in reverse. */
  public SDVariable transpose(SDVariable x) {
    return transpose((String) null, x);
  }

  /** Returns a new variable of the elements with the axes in reverse. It is called {@code name}. */
  public SDVariable transpose(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("transpose", new Operation.Transpose()), x);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n.
   */
  public SDVariable variance(SDVariable x, boolean biasCorrected, int... dimensions) {
    return variance((String) null, x, biasCorrected, dimensions);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. It is called {@code name}.
   */
  public SDVariable variance(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return graph().apply(
        name,
        new Node("variance", new Operation.Reduce(biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, false, Node.copy("variance", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable variance(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return variance((String) null, x, biasCorrected, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is set. It is
   * called {@code name}.
   */
  public SDVariable variance(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return graph().apply(
        name,
        new Node("variance", new Operation.Reduce(biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, keepDims, Node.copy("variance", dimensions))),
        x);
  }
}
