package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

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
    return in.assign(
        Transforms.expm1(Transforms.min(in, 0), false).muli(alpha).addi(Transforms.relu(in)));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return eluSlope(in, alpha).muli(epsilon);
  }

  @Override
  public String toString() {
    return "elu(alpha=" + alpha + ")";
  }
}
