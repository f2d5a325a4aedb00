package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/**
 * The Gaussian error linear unit: {@code x * sigmoid(1.702 x)}, or the tanh approximation if
 * precise.
 */
public class ActivationGELU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private static final double CUBIC = 0.044715;
  private static final double SCALE = 2 * Math.sqrt(2 / Math.PI);

  private final boolean precise;

  /** Makes the sigmoid approximation. */
  public ActivationGELU() {
    this(false);
  }

  /** Makes the tanh approximation if {@code precise} is set, else the sigmoid one. */
  public ActivationGELU(boolean precise) {
    this.precise = precise;
  }

  /** The tanh form is {@code x * sigmoid(u)}, with {@code u = SCALE * (x + CUBIC * x^3)}. */
  private static INDArray preciseSlopeAt(INDArray x) {
    INDArray square = x.mul(x);
    INDArray u = square.mul(CUBIC).addi(1).muli(x).muli(SCALE);
    INDArray slopeOfU = square.muli(3 * CUBIC).addi(1).muli(SCALE);
    return Transforms.sigmoidDerivative(u).muli(slopeOfU).muli(x).addi(Transforms.sigmoid(u));
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(precise ? Nd4j.nn().preciseGelu(in) : Nd4j.nn().gelu(in));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return (precise ? preciseSlopeAt(in) : ActivationSwish.slopeAt(in.mul(1.702))).muli(epsilon);
  }

  @Override
  public String toString() {
    return "gelu(precise=" + precise + ")";
  }
}
