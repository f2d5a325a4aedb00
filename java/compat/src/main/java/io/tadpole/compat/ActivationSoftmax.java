package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The softmax along the last axis. */
public class ActivationSoftmax extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSoftmax() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.softmax(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.softmax(in, epsilon);
  }

  @Override
  public String toString() {
    return "softmax";
  }
}
