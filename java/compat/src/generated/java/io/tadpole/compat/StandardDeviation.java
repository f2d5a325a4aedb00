// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes the standard deviation along {@code dimensions}. It divides by n - 1 if {@code
 * biasCorrected} is set, else by n.
 */
public class StandardDeviation extends BaseReduceOp {
  /** Gives a new array, corrected for bias. */
  public StandardDeviation(INDArray x, int... dimensions) {
    this(x, true, dimensions);
  }

  /** Gives a new array. */
  public StandardDeviation(INDArray x, boolean biasCorrected, int... dimensions) {
    this(x, (INDArray) null, biasCorrected, false, dimensions);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public StandardDeviation(INDArray x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    this(x, null, biasCorrected, keepDims, dimensions);
  }

  /** Writes to {@code z}. */
  public StandardDeviation(INDArray x, @Nullable INDArray z, boolean biasCorrected, int... dimensions) {
    this(x, z, biasCorrected, false, dimensions);
  }

  /** Writes to {@code z}. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public StandardDeviation(
      INDArray x,
      @Nullable INDArray z,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    super(x, z, keepDims, dimensions,
        (in, keep, axes) -> Nd4j.base().standardDeviation(in, biasCorrected, keep, axes));
  }
}
