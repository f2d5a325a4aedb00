package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;

/** The exponential linear unit: {@code alpha * (exp(x) - 1)} below 0, and x above. */
public class ActivationELU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private final double alpha;

  /** Makes the function with an alpha of 1.0. */
  public ActivationELU() {
    this(1.0);
  }

  /** Makes the function with an alpha of {@code alpha}. */
  public ActivationELU(double alpha) {
    this.alpha = alpha;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(Nd4j.nn().elu(in, alpha));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.elu(in, alpha, epsilon);
  }

  @Override
  public String toString() {
    return "elu(alpha=" + alpha + ")";
  }
}
