package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The mean of {@code 100 |(a - y) / y|} over the outputs. */
public class LossMAPE extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossMAPE() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossMAPE(@Nullable INDArray weights) {
    super(weights);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.abs(a.sub(y).divi(y), false).muli(100.0 / y.size(1));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return Transforms.sign(a.sub(y), false).divi(Transforms.abs(y)).muli(100.0 / y.size(1));
  }
}
