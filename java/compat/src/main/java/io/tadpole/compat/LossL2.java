package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** The sum of {@code (a - y)^2}. */
public class LossL2 extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossL2() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossL2(@Nullable INDArray weights) {
    super(weights);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Nd4j.math().squaredDifference(a, y);
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return a.sub(y).muli(2);
  }
}
