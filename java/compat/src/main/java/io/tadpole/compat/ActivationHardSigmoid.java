package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The hard sigmoid: {@code 0.2 x + 0.5}, held between 0 and 1. */
public class ActivationHardSigmoid extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationHardSigmoid() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.hardSigmoid(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.hardSigmoid(in, epsilon);
  }

  @Override
  public String toString() {
    return "hardsigmoid";
  }
}
