// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code gradient} times the slope of the hyperbolic tangent at {@code x}. */
public class TanhGradient extends DynamicCustomOp {
  /** Gives a new array. */
  public TanhGradient(INDArray x, INDArray gradient) {
    super("tanh_bp", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(gradient);
  }

  /** Writes to {@code z}. */
  public TanhGradient(INDArray x, INDArray gradient, @Nullable INDArray z) {
    super("tanh_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
  }
}
