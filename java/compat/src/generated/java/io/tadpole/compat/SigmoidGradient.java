// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code gradient} times the slope of the logistic function at {@code x}. */
public class SigmoidGradient extends DynamicCustomOp {
  /** Gives a new array. */
  public SigmoidGradient(INDArray x, INDArray gradient) {
    super("sigmoid_bp", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(gradient);
  }

  /** Writes to {@code z}. */
  public SigmoidGradient(INDArray x, INDArray gradient, @Nullable INDArray z) {
    super("sigmoid_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
  }
}
