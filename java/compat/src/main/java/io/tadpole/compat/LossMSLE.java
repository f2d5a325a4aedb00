package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** The mean of {@code log((a + 1) / (y + 1))^2} over the outputs. */
public class LossMSLE extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossMSLE() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossMSLE(@Nullable INDArray weights) {
    super(weights);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Nd4j.math()
        .squaredDifference(Nd4j.math().log1p(a), Nd4j.math().log1p(y))
        .divi(y.size(1));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return Nd4j.math().log1p(a).subi(Nd4j.math().log1p(y)).divi(a.add(1)).muli(2.0 / y.size(1));
  }
}
