// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the mean and the variance of {@code counts} numbers, from the {@code sums} of those less
 * {@code shift} and of the {@code squares} of that.
 */
public class NormalizeMoments extends DynamicCustomOp {
  /** Gives a new array. */
  public NormalizeMoments(INDArray counts, INDArray sums, INDArray squares, double shift) {
    super("normalize_moments", new INDArray[0], null);
    addInputArgument(counts);
    addInputArgument(sums);
    addInputArgument(squares);
    addTArgument(shift);
  }

  /** Writes to {@code z}. {@code shift} is {@code 0}. */
  public NormalizeMoments(
      INDArray counts,
      INDArray sums,
      INDArray squares,
      @Nullable INDArray z,
      @Nullable INDArray z2) {
    super("normalize_moments", new INDArray[0], present(z, z2));
    addInputArgument(counts);
    addInputArgument(sums);
    addInputArgument(squares);
  }
}
