package io.tadpole.compat;

import io.tadpole.INDArray;

/** The function that changes nothing. */
public class ActivationIdentity extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationIdentity() {}

  @Override
  boolean overwritesInput() {
    return false;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in;
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return epsilon;
  }

  @Override
  public String toString() {
    return "identity";
  }
}
