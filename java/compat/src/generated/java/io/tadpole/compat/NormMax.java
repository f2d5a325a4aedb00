// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes the largest absolute value along {@code dimensions}. Integers give the default
 * floating-point type.
 */
public class NormMax extends BaseReduceOp {
  /** Gives a new array. */
  public NormMax(INDArray x, int... dimensions) {
    this(x, (INDArray) null, false, dimensions);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public NormMax(INDArray x, boolean keepDims, int... dimensions) {
    this(x, null, keepDims, dimensions);
  }

  /** Writes to {@code z}. */
  public NormMax(INDArray x, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /** Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public NormMax(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, z, keepDims, dimensions,
        (in, keep, axes) -> Nd4j.base().normmax(in, keep, axes));
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public NormMax(INDArray x, int[] dimensions, boolean keepDims) {
    this(x, (INDArray) null, keepDims, dimensions);
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public NormMax(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /**
   * Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. {@code y}
   * plays no part.
   */
  public NormMax(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    this(x, z, keepDims, dimensions);
  }
}
