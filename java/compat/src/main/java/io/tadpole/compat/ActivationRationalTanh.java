package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** A rational approximation of {@code 1.7159 tanh(2x / 3)}. */
public class ActivationRationalTanh extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationRationalTanh() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Nd4j.exec(new RationalTanh(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Nd4j.exec(new RationalTanhDerivative(in, null)).muli(epsilon);
  }

  @Override
  public String toString() {
    return "rationaltanh";
  }
}
