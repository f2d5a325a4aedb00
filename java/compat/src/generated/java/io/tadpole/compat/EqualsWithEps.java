// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * Computes the number of pairs of elements along {@code dimensions} that differ by more than {@code
 * eps}.
 */
public class EqualsWithEps extends BaseReduceOp {
  /** Gives a new array. {@code eps} is {@code 1e-5}. */
  public EqualsWithEps(INDArray x, INDArray y, int... dimensions) {
    super(x, y, null, true, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, 1e-5, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public EqualsWithEps(INDArray x, INDArray y, double eps, int... dimensions) {
    super(x, y, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, eps, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. {@code eps} is {@code 1e-5}. */
  public EqualsWithEps(INDArray x, INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, 1e-5, itsKeepDims, itsDimensions));
  }

  /** Writes to {@code z}. */
  public EqualsWithEps(
      INDArray x, INDArray y, @Nullable INDArray z, double eps, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, eps, itsKeepDims, itsDimensions));
  }

  private static INDArray of(
      INDArray x, INDArray y, double eps, boolean keepDims, int[] dimensions) {
    return Nd4j.math().countZero(Transforms.or(x.eq(y), Transforms.abs(x.sub(y)).lte(eps)), keepDims, dimensions).castTo(x.dataType());
  }
}
