// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code gradient} where {@code x} is above {@code cutoff}, and 0 elsewhere. */
public class RectifiedLinearDerivative extends DynamicCustomOp {
  /** Writes to {@code z}. {@code cutoff} is {@code 0}. */
  public RectifiedLinearDerivative(INDArray x, INDArray gradient, @Nullable INDArray z) {
    super("relu_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
  }

  /** Writes to {@code z}. */
  public RectifiedLinearDerivative(
      INDArray x, INDArray gradient, @Nullable INDArray z, double cutoff) {
    super("relu_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
    addTArgument(cutoff);
  }
}
