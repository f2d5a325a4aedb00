// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the sum of {@code -x * log2(x)} along {@code dimensions}. */
public class ShannonEntropy extends BaseReduceOp {
  /** Gives a new array. {@code keepDims} is {@code false}. */
  public ShannonEntropy(INDArray x, int... dimensions) {
    super(x, null, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public ShannonEntropy(INDArray x, boolean keepDims, int... dimensions) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code keepDims} is {@code false}. */
  public ShannonEntropy(INDArray x, @Nullable INDArray z, int... dimensions) {
    super(x, null, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. */
  public ShannonEntropy(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, null, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code keepDims} is {@code false}. {@code y} plays no part. */
  public ShannonEntropy(INDArray x, @Nullable INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code y} plays no part. */
  public ShannonEntropy(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, y, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public ShannonEntropy(INDArray x, int[] dimensions, boolean keepDims) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, itsKeepDims, itsDimensions));
  }

  private static INDArray of(INDArray x, boolean keepDims, int[] dimensions) {
    return Nd4j.math().shannonEntropy(x, keepDims, dimensions);
  }
}
