// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code gradient} taken back through {@code logSoftmax(x)}. */
public class LogSoftMaxDerivative extends DynamicCustomOp {
  /** Writes to {@code z}. {@code dimension} is {@code -1}. */
  public LogSoftMaxDerivative(INDArray x, INDArray gradient, @Nullable INDArray z) {
    super("log_softmax_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
  }
}
