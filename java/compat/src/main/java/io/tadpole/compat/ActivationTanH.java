package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** The hyperbolic tangent. */
public class ActivationTanH extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationTanH() {}

  /** This form keeps its digits where {@code 1 - tanh(x)^2} would cancel. */
  static INDArray slopeAt(INDArray x) {
    return Transforms.sigmoidDerivative(x.mul(2)).muli(4);
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.tanh(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return slopeAt(in).muli(epsilon);
  }

  @Override
  public String toString() {
    return "tanh";
  }
}
