package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The sum of {@code |a - y|}. */
public class LossL1 extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossL1() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossL1(@Nullable INDArray weights) {
    super(weights);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.abs(a.sub(y), false);
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return Transforms.sign(a.sub(y), false);
  }
}
