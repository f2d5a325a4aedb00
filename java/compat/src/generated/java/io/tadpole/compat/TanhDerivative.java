// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;
import org.jspecify.annotations.Nullable;

/** Computes the slope of the hyperbolic tangent, at each element. */
public class TanhDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public TanhDerivative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public TanhDerivative(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Derivatives.tanh(in, Nd4j.scalar(in.dataType(), 1)));
  }
}
