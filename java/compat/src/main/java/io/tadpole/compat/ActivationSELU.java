package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** The scaled exponential linear unit. */
public class ActivationSELU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private static final double ALPHA = 1.6732632423543772;
  private static final double SCALE = 1.0507009873554805;

  /** Makes the function. */
  public ActivationSELU() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(Nd4j.nn().selu(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return eluSlope(in, ALPHA).muli(SCALE).muli(epsilon);
  }

  @Override
  public String toString() {
    return "selu";
  }
}
