// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where those four lie along
 * {@code axes}, or along the last.
 */
public class BatchNorm extends DynamicCustomOp {
  /** Gives a new array. */
  public BatchNorm(
      INDArray x,
      INDArray mean,
      INDArray variance,
      @Nullable INDArray gamma,
      @Nullable INDArray beta,
      double epsilon,
      int... axes) {
    super("batchnorm", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(mean);
    addInputArgument(variance);
    addInputArgument(present(gamma));
    addInputArgument(present(beta));
    addIArgument(gamma != null ? 1 : 0);
    addIArgument(beta != null ? 1 : 0);
    addIArgument(axes);
    addTArgument(epsilon);
  }
}
