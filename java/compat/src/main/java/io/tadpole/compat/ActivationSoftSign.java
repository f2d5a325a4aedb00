package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The softsign: {@code x / (1 + |x|)}. */
public class ActivationSoftSign extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSoftSign() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.softsign(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.softsign(in, epsilon);
  }

  @Override
  public String toString() {
    return "softsign";
  }
}
