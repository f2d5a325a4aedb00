package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** The softmax along the last axis. */
public class ActivationSoftmax extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  /** Makes the function. */
  public ActivationSoftmax() {}

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return Transforms.softmax(in, false);
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    INDArray out = Transforms.softmax(in);
    return out.muli(epsilon.sub(out.mul(epsilon).sum(true, -1)));
  }

  @Override
  public String toString() {
    return "softmax";
  }
}
