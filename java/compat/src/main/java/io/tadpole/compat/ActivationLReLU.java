package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The leaky rectifier: {@code alpha * x} below 0, and x above. */
public class ActivationLReLU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private final double alpha;

  /** Makes the function with a slope of 0.01. */
  public ActivationLReLU() {
    this(0.01);
  }

  /** Makes the function with a slope of {@code alpha}. */
  public ActivationLReLU(double alpha) {
    this.alpha = alpha;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.leakyRelu(in, alpha, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.leakyRelu(in, alpha, epsilon);
  }

  @Override
  public String toString() {
    return "leakyrelu(a=" + alpha + ")";
  }
}
