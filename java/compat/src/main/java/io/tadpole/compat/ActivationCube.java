package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;

/** The cube. */
public class ActivationCube extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationCube() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(Nd4j.math().cube(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.cube(in, epsilon);
  }

  @Override
  public String toString() {
    return "cube";
  }
}
