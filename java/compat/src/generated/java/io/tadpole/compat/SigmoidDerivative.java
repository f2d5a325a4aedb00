// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the slope of the logistic function, at each element. */
public class SigmoidDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public SigmoidDerivative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SigmoidDerivative(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sigmoidDerivative(in, copy));
  }
}
