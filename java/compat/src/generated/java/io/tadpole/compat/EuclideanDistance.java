// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.math().euclideanDistance(x, y, keepDims, allPairs, dimensions)}. */
public class EuclideanDistance extends BaseReduceOp {
  /** Gives a new array. {@code allPairs} is {@code false}. */
  public EuclideanDistance(INDArray x, INDArray y, int... dimensions) {
    super(x, y, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, false, itsDimensions));
  }

  /** Writes to {@code z}. {@code allPairs} is {@code false}. */
  public EuclideanDistance(INDArray x, INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, false, itsDimensions));
  }

  /** Gives a new array. */
  public EuclideanDistance(INDArray x, INDArray y, boolean allPairs, int... dimensions) {
    super(x, y, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, allPairs, itsDimensions));
  }

  /** Writes to {@code z}. */
  public EuclideanDistance(
      INDArray x, INDArray y, @Nullable INDArray z, boolean allPairs, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, allPairs, itsDimensions));
  }

  /** Gives a new array. */
  public EuclideanDistance(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int... dimensions) {
    super(x, y, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, allPairs, itsDimensions));
  }

  /** Writes to {@code z}. */
  public EuclideanDistance(
      INDArray x,
      INDArray y,
      @Nullable INDArray z,
      boolean keepDims,
      boolean allPairs,
      int... dimensions) {
    super(x, y, z, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, allPairs, itsDimensions));
  }

  private static INDArray of(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int[] dimensions) {
    return Nd4j.math().euclideanDistance(x, y, keepDims, allPairs, dimensions);
  }
}
