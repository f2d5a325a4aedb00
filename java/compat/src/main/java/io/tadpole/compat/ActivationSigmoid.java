package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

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
    return Derivatives.sigmoid(in, epsilon);
  }

  @Override
  public String toString() {
    return "sigmoid";
  }
}
