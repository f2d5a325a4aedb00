// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code gradient} where {@code x} is between {@code cutoff} and 6, and 0 elsewhere. */
public class Relu6Derivative extends DynamicCustomOp {
  /** Writes to {@code z}. {@code cutoff} is {@code 0}. */
  public Relu6Derivative(INDArray x, INDArray gradient, @Nullable INDArray z) {
    super("relu6_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
  }

  /** Writes to {@code z}. */
  public Relu6Derivative(INDArray x, INDArray gradient, @Nullable INDArray z, double cutoff) {
    super("relu6_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
    addTArgument(cutoff);
  }
}
