// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes images normalised by each channel's mean and variance, with that mean and the sample
 * variance. Unless {@code training} is set, the two are inputs and zeros are given for them.
 */
public class FusedBatchNorm extends DynamicCustomOp {
  /** Writes to {@code z}. {@code epsilon} is {@code 0.001}. */
  public FusedBatchNorm(
      INDArray x,
      INDArray scale,
      INDArray offset,
      int format,
      int isTraining,
      @Nullable INDArray z,
      @Nullable INDArray z2,
      @Nullable INDArray z3) {
    super("fused_batch_norm", new INDArray[0], present(z, z2, z3));
    addInputArgument(x);
    addInputArgument(scale);
    addInputArgument(offset);
    addIArgument(format != 0 ? 1 : 0);
    addIArgument(isTraining != 0 ? 1 : 0);
  }
}
