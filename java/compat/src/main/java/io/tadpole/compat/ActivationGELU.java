package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;

/**
 * The Gaussian error linear unit: {@code x * sigmoid(1.702 x)}, or the tanh approximation if
 * precise.
 */
public class ActivationGELU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private final boolean precise;

  /** Makes the sigmoid approximation. */
  public ActivationGELU() {
    this(false);
  }

  /** Makes the tanh approximation if {@code precise} is set, else the sigmoid one. */
  public ActivationGELU(boolean precise) {
    this.precise = precise;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(precise ? Nd4j.nn().preciseGelu(in) : Nd4j.nn().gelu(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return precise ? Derivatives.preciseGelu(in, epsilon) : Derivatives.gelu(in, epsilon);
  }

  @Override
  public String toString() {
    return "gelu(precise=" + precise + ")";
  }
}
