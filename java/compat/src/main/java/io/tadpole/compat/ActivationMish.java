package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** Mish: {@code x * tanh(softplus(x))}. */
public class ActivationMish extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationMish() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.mish(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.mish(in, epsilon);
  }

  @Override
  public String toString() {
    return "mish";
  }
}
