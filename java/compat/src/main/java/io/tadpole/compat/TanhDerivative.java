package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** The slope of the hyperbolic tangent of each element. */
public class TanhDerivative extends TransformOp {
  /** Overwrites {@code x}. */
  public TanhDerivative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public TanhDerivative(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> ActivationTanH.slopeAt(in));
  }
}
