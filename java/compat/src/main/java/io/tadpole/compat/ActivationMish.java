package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** Mish: {@code x * tanh(softplus(x))}. */
public class ActivationMish extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationMish() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.muli(Transforms.tanh(Transforms.softPlus(in), false));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    INDArray soft = Transforms.softPlus(in);
    return ActivationTanH.slopeAt(soft)
        .muli(Transforms.sigmoid(in))
        .muli(in)
        .addi(Transforms.tanh(soft))
        .muli(epsilon);
  }

  @Override
  public String toString() {
    return "mish";
  }
}
