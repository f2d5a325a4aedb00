// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes whether any element along {@code dimensions} is NaN. */
public class HasNaN extends BaseReduceOp {
  /** Gives a new array. */
  public HasNaN(INDArray x, int... dimensions) {
    super(x, null, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public HasNaN(INDArray x, boolean keepDims, int... dimensions) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. */
  public HasNaN(INDArray x, @Nullable INDArray z, int... dimensions) {
    super(x, null, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. */
  public HasNaN(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, null, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public HasNaN(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public HasNaN(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, y, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  private static INDArray of(INDArray x, boolean keepDims, int[] dimensions) {
    return Nd4j.math().countNonZero(x.isNaN(), keepDims, dimensions).gt(0);
  }
}
