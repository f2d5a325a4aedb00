package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Minus the cosine between the labels and the outputs of an example. */
public class LossCosineProximity extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossCosineProximity() {
    super(null);
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return y.mul(a).divi(length(y)).divi(length(a)).negi();
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    INDArray length = length(a);
    INDArray along = y.mul(a).sum(true, 1).divi(length).divi(length);
    return a.mul(along).subi(y).divi(length).divi(length(y));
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

  private static INDArray length(INDArray rows) {
    return Transforms.max(rows.norm2(true, 1), 1e-5);
  }
}
