package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The rectifier: the greater of x and 0. */
public class ActivationReLU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationReLU() {}

  @Override
  boolean overwritesInput() {
    return false;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.relu(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.relu(in, epsilon);
  }

  @Override
  public String toString() {
    return "relu";
  }
}
