package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** Swish: {@code x * sigmoid(x)}. */
public class ActivationSwish extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSwish() {}

  static INDArray slopeAt(INDArray x) {
    return Transforms.sigmoidDerivative(x).muli(x).addi(Transforms.sigmoid(x));
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.muli(Transforms.sigmoid(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return slopeAt(in).muli(epsilon);
  }

  @Override
  public String toString() {
    return "swish";
  }
}
