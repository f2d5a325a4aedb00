package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The hyperbolic tangent above 0, and 0 below. */
public class ActivationRectifiedTanh extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationRectifiedTanh() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.relu(Transforms.tanh(in, false), false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.rectifiedTanh(in, epsilon);
  }

  @Override
  public String toString() {
    return "rectifiedtanh";
  }
}
