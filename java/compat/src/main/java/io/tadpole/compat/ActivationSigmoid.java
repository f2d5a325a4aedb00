package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** The logistic function. */
public class ActivationSigmoid extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSigmoid() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.sigmoid(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Transforms.sigmoidDerivative(in).muli(epsilon);
  }

  @Override
  public String toString() {
    return "sigmoid";
  }
}
