// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import org.jspecify.annotations.Nullable;

/** The reductions of an {@code SDVariable}. No dimensions means all of them. */
public abstract sealed class SDReductions extends SDArithmetic
    permits SDVariable {
  SDReductions() {}

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmax(int... dimensions) {
    return argmax((String) null, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmax(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("argmax", new Operation.Reduce(ReduceOp.ARG_MAX, false, Node.copy("argmax", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable argmax(boolean keepDims, int... dimensions) {
    return argmax((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set. It is called
   * {@code name}.
   */
  public SDVariable argmax(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("argmax", new Operation.Reduce(ReduceOp.ARG_MAX, keepDims, Node.copy("argmax", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmin(int... dimensions) {
    return argmin((String) null, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmin(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("argmin", new Operation.Reduce(ReduceOp.ARG_MIN, false, Node.copy("argmin", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable argmin(boolean keepDims, int... dimensions) {
    return argmin((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set. It is called
   * {@code name}.
   */
  public SDVariable argmin(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("argmin", new Operation.Reduce(ReduceOp.ARG_MIN, keepDims, Node.copy("argmin", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable max(int... dimensions) {
    return max((String) null, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, false, Node.copy("max", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable max(boolean keepDims, int... dimensions) {
    return max((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, keepDims, Node.copy("max", dimensions))),
        self());
  }

  /** Returns a new variable of the mean along {@code dimensions}. */
  public SDVariable mean(int... dimensions) {
    return mean((String) null, dimensions);
  }

  /** Returns a new variable of the mean along {@code dimensions}. It is called {@code name}. */
  public SDVariable mean(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, false, Node.copy("mean", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable mean(boolean keepDims, int... dimensions) {
    return mean((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, keepDims, Node.copy("mean", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable min(int... dimensions) {
    return min((String) null, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, false, Node.copy("min", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable min(boolean keepDims, int... dimensions) {
    return min((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, keepDims, Node.copy("min", dimensions))),
        self());
  }

  /** Returns a new variable of the sum of the absolute values along {@code dimensions}. */
  public SDVariable norm1(int... dimensions) {
    return norm1((String) null, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable norm1(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, false, Node.copy("norm1", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm1(boolean keepDims, int... dimensions) {
    return norm1((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm1(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, keepDims, Node.copy("norm1", dimensions))),
        self());
  }

  /** Returns a new variable of the root of the sum of the squares along {@code dimensions}. */
  public SDVariable norm2(int... dimensions) {
    return norm2((String) null, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, false, Node.copy("norm2", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm2(boolean keepDims, int... dimensions) {
    return norm2((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, keepDims, Node.copy("norm2", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type.
   */
  public SDVariable normmax(int... dimensions) {
    return normmax((String) null, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. It is called {@code name}.
   */
  public SDVariable normmax(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("normmax", new Operation.Reduce(ReduceOp.NORM_MAX, false, Node.copy("normmax", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable normmax(boolean keepDims, int... dimensions) {
    return normmax((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set. It is
   * called {@code name}.
   */
  public SDVariable normmax(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("normmax", new Operation.Reduce(ReduceOp.NORM_MAX, keepDims, Node.copy("normmax", dimensions))),
        self());
  }

  /** Returns a new variable of the product along {@code dimensions}. */
  public SDVariable prod(int... dimensions) {
    return prod((String) null, dimensions);
  }

  /** Returns a new variable of the product along {@code dimensions}. It is called {@code name}. */
  public SDVariable prod(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, false, Node.copy("prod", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable prod(boolean keepDims, int... dimensions) {
    return prod((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, keepDims, Node.copy("prod", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n.
   */
  public SDVariable std(boolean biasCorrected, int... dimensions) {
    return std((String) null, biasCorrected, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. It is called {@code name}.
   */
  public SDVariable std(@Nullable String name, boolean biasCorrected, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("std", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, false, Node.copy("std", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public SDVariable std(boolean biasCorrected, boolean keepDims, int... dimensions) {
    return std((String) null, biasCorrected, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set. It is called {@code name}.
   */
  public SDVariable std(
      @Nullable String name, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("std", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, keepDims, Node.copy("std", dimensions))),
        self());
  }

  /** Returns a new variable of the sum along {@code dimensions}. */
  public SDVariable sum(int... dimensions) {
    return sum((String) null, dimensions);
  }

  /** Returns a new variable of the sum along {@code dimensions}. It is called {@code name}. */
  public SDVariable sum(@Nullable String name, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, false, Node.copy("sum", dimensions))),
        self());
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable sum(boolean keepDims, int... dimensions) {
    return sum((String) null, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable sum(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, keepDims, Node.copy("sum", dimensions))),
        self());
  }
}
