package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** The sum of {@code y log(y / a)}. The score holds both between 1e-5 and 1. */
public class LossKLD extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossKLD() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    INDArray held = Nd4j.math().clipByValue(y, 1e-5, 1);
    return Transforms.log(held.div(Nd4j.math().clipByValue(a, 1e-5, 1)), false).muli(held);
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return y.div(a).negi();
  }
}
