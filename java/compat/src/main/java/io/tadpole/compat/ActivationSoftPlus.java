package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The softplus: {@code log(1 + exp(x))}. */
public class ActivationSoftPlus extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSoftPlus() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.softPlus(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.softplus(in, epsilon);
  }

  @Override
  public String toString() {
    return "softplus";
  }
}
