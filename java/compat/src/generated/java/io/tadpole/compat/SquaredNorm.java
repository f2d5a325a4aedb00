// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the sum of the squares along {@code dimensions}. */
public class SquaredNorm extends BaseReduceOp {
  /** Gives a new array. {@code keepDims} is {@code false}. */
  public SquaredNorm(INDArray x, int... dimensions) {
    super(x, null, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public SquaredNorm(INDArray x, boolean keepDims, int... dimensions) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code keepDims} is {@code false}. */
  public SquaredNorm(INDArray x, @Nullable INDArray z, int... dimensions) {
    super(x, null, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. */
  public SquaredNorm(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, null, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code keepDims} is {@code false}. {@code y} plays no part. */
  public SquaredNorm(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public SquaredNorm(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, y, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public SquaredNorm(INDArray x, int[] dimensions, boolean keepDims) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  private static INDArray of(INDArray x, boolean keepDims, int[] dimensions) {
    return Nd4j.math().squaredNorm(x, keepDims, dimensions);
  }
}
