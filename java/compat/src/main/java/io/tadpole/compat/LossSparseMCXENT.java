package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** {@link LossMCXENT} for labels that are a column of class numbers. */
public class LossSparseMCXENT extends LossMCXENT {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossSparseMCXENT() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossSparseMCXENT(@Nullable INDArray weights) {
    super(weights);
  }

  /** Also takes the distance that probabilities keep from 0 and 1. */
  public LossSparseMCXENT(double clip, @Nullable INDArray weights) {
    super(clip, weights);
  }

  @Override
  INDArray spread(INDArray labels, INDArray preOutput) {
    long classes = preOutput.size(1);
    INDArray y =
        labels
            .castTo(DataType.DOUBLE)
            .reshape('c', -1, 1)
            .eq(Nd4j.arange((double) classes).castTo(DataType.DOUBLE).reshape('c', 1, -1));
    Preconditions.checkArgument(
        y.sumNumber().longValue() == labels.length(),
        "LossSparseMCXENT: each label must be a whole number from 0 to %s.",
        classes - 1);
    return y;
  }
}
