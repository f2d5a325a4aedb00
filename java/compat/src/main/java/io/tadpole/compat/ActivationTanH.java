package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The hyperbolic tangent. */
public class ActivationTanH extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationTanH() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.tanh(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.tanh(in, epsilon);
  }

  @Override
  public String toString() {
    return "tanh";
  }
}
