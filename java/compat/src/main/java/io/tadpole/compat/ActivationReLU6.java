package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The rectifier, held to at most 6. */
public class ActivationReLU6 extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationReLU6() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.relu6(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.relu6(in, epsilon);
  }

  @Override
  public String toString() {
    return "relu6";
  }
}
