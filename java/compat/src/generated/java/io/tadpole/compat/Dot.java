// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes the sum of {@code x * y} along {@code dimensions}. With {@code allPairs} it is a matrix,
 * of each tensor of {@code x} against each of {@code y}.
 */
public class Dot extends BaseReduceOp {
  /** Gives a new array. {@code allPairs} is {@code false}. */
  public Dot(INDArray x, INDArray y, int... dimensions) {
    super(x, y, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, false, itsDimensions));
  }

  /** Writes to {@code z}. {@code allPairs} is {@code false}. */
  public Dot(INDArray x, INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, false, itsDimensions));
  }

  /** Gives a new array. */
  public Dot(INDArray x, INDArray y, boolean allPairs, int... dimensions) {
    super(x, y, null, !allPairs, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, y, itsKeepDims, allPairs, itsDimensions));
  }

  private static INDArray of(
      INDArray x, INDArray y, boolean keepDims, boolean allPairs, int[] dimensions) {
    return allPairs ? Formulas.allProducts(x, y, dimensions) : Formulas.kept(Nd4j.base().dot(x, y, dimensions), x, keepDims, dimensions);
  }
}
