package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The sum of {@code -y log a}: the cross-entropy over several classes. */
public class LossMCXENT extends SummedLoss {
  private static final long serialVersionUID = 1;

  private final double clip;

  /** Counts all outputs alike, and clips at 1e-10. */
  public LossMCXENT() {
    this(null);
  }

  /** Takes a row with a weight for each output, and clips at 1e-10. */
  public LossMCXENT(@Nullable INDArray weights) {
    this(1e-10, weights);
  }

  /** Also takes the distance that probabilities keep from 0 and 1, which is at most 0.5. */
  public LossMCXENT(double clip, @Nullable INDArray weights) {
    super(weights);
    Preconditions.checkArgument(
        clip >= 0 && clip <= 0.5, "LossMCXENT: clip at 0 to 0.5, not %s.", clip);
    this.clip = clip;
  }

  /** Returns the distance that probabilities keep from 0 and 1. */
  public double getSoftmaxClipEps() {
    return clip;
  }

  @Override
  double setting() {
    return clip;
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.log(a).putWhereWithMask(y.eq(0), 0).muli(y).negi();
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return y.div(a).putWhereWithMask(y.eq(0), 0).negi();
  }

  @Override
  INDArray outputs(INDArray preOutput, IActivation activation) {
    INDArray a = super.outputs(preOutput, activation);
    return activation instanceof ActivationSoftmax ? Nd4j.math().clipByValue(a, clip, 1 - clip) : a;
  }

  @Override
  INDArray gradient(INDArray y, INDArray preOutput, IActivation activation, INDArray factors) {
    if (!(activation instanceof ActivationSoftmax)) {
      return super.gradient(y, preOutput, activation, factors);
    }
    // This form needs no division, so it holds where a probability underflows.
    INDArray counted = y.mul(factors);
    return super.outputs(preOutput, activation).muli(counted.sum(true, 1)).subi(counted);
  }
}
