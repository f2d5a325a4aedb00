package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * The mean of {@code exp(b - a)} over the pairs of an output a labelled 1 and an output b labelled
 * 0. An example without such a pair has the loss 0.
 */
public class LossMultiLabel extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossMultiLabel() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return falling(y, a).muli(rising(y, a).sum(true, 1)).divi(pairs(y));
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    INDArray rising = rising(y, a);
    INDArray falling = falling(y, a);
    return rising.mul(falling.sum(true, 1)).subi(falling.mul(rising.sum(true, 1))).divi(pairs(y));
  }

  @Override
  INDArray factors(String op, INDArray preOutput, @Nullable INDArray mask) {
    Preconditions.checkArgument(
        mask == null || mask.length() == preOutput.size(0),
        "%s: this loss takes a mask with one value for each example, not of the shape %ndShape.",
        op,
        mask);
    return super.factors(op, preOutput, mask);
  }

  private static INDArray rising(INDArray y, INDArray a) {
    return Transforms.exp(a).muli(y.rsub(1));
  }

  private static INDArray falling(INDArray y, INDArray a) {
    return Transforms.exp(a.neg(), false).muli(y);
  }

  private static INDArray pairs(INDArray y) {
    return Transforms.max(y.sum(true, 1).muli(y.rsub(1).sum(true, 1)), 1);
  }
}
