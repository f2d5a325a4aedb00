// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the sum of the absolute values along {@code dimensions}. It has the operand's type. */
public class ASum extends BaseReduceOp {
  /** Gives a new array. */
  public ASum(INDArray x, int... dimensions) {
    this(x, (INDArray) null, false, dimensions);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ASum(INDArray x, boolean keepDims, int... dimensions) {
    this(x, null, keepDims, dimensions);
  }

  /** Writes to {@code z}. */
  public ASum(INDArray x, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /** Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ASum(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, z, keepDims, dimensions,
        (in, keep, axes) -> Nd4j.math().asum(in, keep, axes));
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ASum(INDArray x, int[] dimensions, boolean keepDims) {
    this(x, (INDArray) null, keepDims, dimensions);
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public ASum(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /**
   * Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. {@code y}
   * plays no part.
   */
  public ASum(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    this(x, z, keepDims, dimensions);
  }
}
