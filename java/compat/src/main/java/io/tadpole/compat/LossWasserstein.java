package io.tadpole.compat;

import io.tadpole.INDArray;

/** The mean of {@code y a} over the outputs. */
public class LossWasserstein extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossWasserstein() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return y.mul(a).divi(y.size(1));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return y.div(y.size(1));
  }
}
