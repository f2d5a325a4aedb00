package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** The sum of {@code max(0, 1 - y a)^2}, for labels of -1 and 1. */
public class LossSquaredHinge extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossSquaredHinge() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Nd4j.math().square(Transforms.relu(y.mul(a).rsubi(1), false));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return Transforms.relu(y.mul(a).rsubi(1), false).muli(y).muli(-2);
  }
}
