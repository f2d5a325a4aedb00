package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** The mean of {@code (a - y)^2} over the outputs. */
public class LossMSE extends LossL2 {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossMSE() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossMSE(@Nullable INDArray weights) {
    super(weights);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return super.terms(y, a).divi(y.size(1));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return super.slopes(y, a).divi(y.size(1));
  }
}
