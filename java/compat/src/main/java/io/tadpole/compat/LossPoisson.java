package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;

/** The sum of {@code a - y log a}. */
public class LossPoisson extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossPoisson() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.log(a).muli(y).rsubi(a);
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return y.div(a).rsubi(1);
  }
}
