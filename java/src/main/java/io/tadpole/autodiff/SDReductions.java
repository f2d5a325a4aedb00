package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDBaseOps.GENERATED;

import org.jspecify.annotations.Nullable;

/** The reductions of an {@link SDVariable}. No dimensions means all of them. */
public abstract sealed class SDReductions extends SDArithmetic permits SDVariable {
  SDReductions() {}

  /** Returns a new variable of the sums along {@code dimensions}. */
  public SDVariable sum(int... dimensions) {
    return sum(GENERATED, dimensions);
  }

  /** Like {@link #sum(int...)}, with a name for the result. */
  public SDVariable sum(@Nullable String name, int... dimensions) {
    return sum(name, false, dimensions);
  }

  /** Returns a new variable of the sums; the axes stay, with size 1, if {@code keepDims} is set. */
  public SDVariable sum(boolean keepDims, int... dimensions) {
    return sum(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #sum(boolean, int...)}, with a name for the result. */
  public SDVariable sum(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.sum(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the means along {@code dimensions}. */
  public SDVariable mean(int... dimensions) {
    return mean(GENERATED, dimensions);
  }

  /** Like {@link #mean(int...)}, with a name for the result. */
  public SDVariable mean(@Nullable String name, int... dimensions) {
    return mean(name, false, dimensions);
  }

  /**
   * Returns a new variable of the means; the axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable mean(boolean keepDims, int... dimensions) {
    return mean(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #mean(boolean, int...)}, with a name for the result. */
  public SDVariable mean(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.mean(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the products along {@code dimensions}. */
  public SDVariable prod(int... dimensions) {
    return prod(GENERATED, dimensions);
  }

  /** Like {@link #prod(int...)}, with a name for the result. */
  public SDVariable prod(@Nullable String name, int... dimensions) {
    return prod(name, false, dimensions);
  }

  /**
   * Returns a new variable of the products; the axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable prod(boolean keepDims, int... dimensions) {
    return prod(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #prod(boolean, int...)}, with a name for the result. */
  public SDVariable prod(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.prod(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the largest values along {@code dimensions}. */
  public SDVariable max(int... dimensions) {
    return max(GENERATED, dimensions);
  }

  /** Like {@link #max(int...)}, with a name for the result. */
  public SDVariable max(@Nullable String name, int... dimensions) {
    return max(name, false, dimensions);
  }

  /**
   * Returns a new variable of the largest values; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable max(boolean keepDims, int... dimensions) {
    return max(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #max(boolean, int...)}, with a name for the result. */
  public SDVariable max(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.max(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the smallest values along {@code dimensions}. */
  public SDVariable min(int... dimensions) {
    return min(GENERATED, dimensions);
  }

  /** Like {@link #min(int...)}, with a name for the result. */
  public SDVariable min(@Nullable String name, int... dimensions) {
    return min(name, false, dimensions);
  }

  /**
   * Returns a new variable of the smallest values; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable min(boolean keepDims, int... dimensions) {
    return min(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #min(boolean, int...)}, with a name for the result. */
  public SDVariable min(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.min(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the sums of magnitudes along {@code dimensions}. */
  public SDVariable norm1(int... dimensions) {
    return norm1(GENERATED, dimensions);
  }

  /** Like {@link #norm1(int...)}, with a name for the result. */
  public SDVariable norm1(@Nullable String name, int... dimensions) {
    return norm1(name, false, dimensions);
  }

  /**
   * Returns a new variable of the sums of magnitudes; the axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public SDVariable norm1(boolean keepDims, int... dimensions) {
    return norm1(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #norm1(boolean, int...)}, with a name for the result. */
  public SDVariable norm1(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.norm1(name, self(), keepDims, dimensions);
  }

  /** Returns a new variable of the Euclidean norms along {@code dimensions}. */
  public SDVariable norm2(int... dimensions) {
    return norm2(GENERATED, dimensions);
  }

  /** Like {@link #norm2(int...)}, with a name for the result. */
  public SDVariable norm2(@Nullable String name, int... dimensions) {
    return norm2(name, false, dimensions);
  }

  /**
   * Returns a new variable of the Euclidean norms; the axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable norm2(boolean keepDims, int... dimensions) {
    return norm2(GENERATED, keepDims, dimensions);
  }

  /** Like {@link #norm2(boolean, int...)}, with a name for the result. */
  public SDVariable norm2(@Nullable String name, boolean keepDims, int... dimensions) {
    return self().graph.norm2(name, self(), keepDims, dimensions);
  }

  /**
   * Returns a new variable of the standard deviations, which divide by n - 1 if {@code
   * biasCorrected} is set.
   */
  public SDVariable std(boolean biasCorrected, int... dimensions) {
    return std(GENERATED, biasCorrected, dimensions);
  }

  /** Like {@link #std(boolean, int...)}, with a name for the result. */
  public SDVariable std(@Nullable String name, boolean biasCorrected, int... dimensions) {
    return self().graph.standardDeviation(name, self(), biasCorrected, false, dimensions);
  }

  /** Returns a new variable of the index of the largest value. It has no gradient. */
  public SDVariable argmax(int... dimensions) {
    return argmax(GENERATED, dimensions);
  }

  /** Like {@link #argmax(int...)}, with a name for the result. */
  public SDVariable argmax(@Nullable String name, int... dimensions) {
    return self().graph.argmax(name, self(), dimensions);
  }

  /** Returns a new variable of the index of the smallest value. It has no gradient. */
  public SDVariable argmin(int... dimensions) {
    return argmin(GENERATED, dimensions);
  }

  /** Like {@link #argmin(int...)}, with a name for the result. */
  public SDVariable argmin(@Nullable String name, int... dimensions) {
    return self().graph.argmin(name, self(), dimensions);
  }
}
