package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** The sum of {@code max(0, 1 - y a)}, for labels of -1 and 1. */
public class LossHinge extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossHinge() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.relu(y.mul(a).rsubi(1), false);
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return y.mul(a).lt(1).castTo(a.dataType()).muli(y).negi();
  }
}
