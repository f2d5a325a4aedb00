package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** Swish: {@code x * sigmoid(x)}. */
public class ActivationSwish extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSwish() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.muli(Transforms.sigmoid(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.swish(in, epsilon);
  }

  @Override
  public String toString() {
    return "swish";
  }
}
