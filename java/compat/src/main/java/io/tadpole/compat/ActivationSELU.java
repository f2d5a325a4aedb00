package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;

/** The scaled exponential linear unit. */
public class ActivationSELU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSELU() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(Nd4j.nn().selu(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.selu(in, epsilon);
  }

  @Override
  public String toString() {
    return "selu";
  }
}
