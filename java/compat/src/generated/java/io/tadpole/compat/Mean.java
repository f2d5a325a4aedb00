// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the mean along {@code dimensions}. */
public class Mean extends BaseReduceOp {
  /** Gives a new array. */
  public Mean(INDArray x, int... dimensions) {
    this(x, (INDArray) null, false, dimensions);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public Mean(INDArray x, boolean keepDims, int... dimensions) {
    this(x, null, keepDims, dimensions);
  }

  /** Writes to {@code z}. */
  public Mean(INDArray x, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /** Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public Mean(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, z, keepDims, dimensions,
        (in, keep, axes) -> Nd4j.base().mean(in, keep, axes));
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public Mean(INDArray x, int[] dimensions, boolean keepDims) {
    this(x, (INDArray) null, keepDims, dimensions);
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public Mean(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /**
   * Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. {@code y}
   * plays no part.
   */
  public Mean(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    this(x, z, keepDims, dimensions);
  }
}
