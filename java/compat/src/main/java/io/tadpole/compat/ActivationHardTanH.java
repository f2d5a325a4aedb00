package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import io.tadpole.autodiff.Derivatives;

/** The hard tanh: x, held between -1 and 1. */
public class ActivationHardTanH extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationHardTanH() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.hardTanh(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.hardTanh(in, epsilon);
  }

  @Override
  public String toString() {
    return "hardtanh";
  }
}
