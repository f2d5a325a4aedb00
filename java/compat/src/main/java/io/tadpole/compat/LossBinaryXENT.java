package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The sum of {@code -y log a - (1 - y) log(1 - a)}. */
public class LossBinaryXENT extends SummedLoss {
  private static final long serialVersionUID = 1;

  /** The clip of the constructors that take none. */
  public static final double DEFAULT_CLIPPING_EPSILON = 1e-5;

  private final double clip;

  /** Counts all outputs alike, and clips at 1e-5. */
  public LossBinaryXENT() {
    this(null);
  }

  /** Takes a row with a weight for each output, and clips at 1e-5. */
  public LossBinaryXENT(@Nullable INDArray weights) {
    this(DEFAULT_CLIPPING_EPSILON, weights);
  }

  /** Takes the distance that probabilities keep from 0 and 1. */
  public LossBinaryXENT(double clip) {
    this(clip, null);
  }

  /** Also takes the distance that probabilities keep from 0 and 1, which is at most 0.5. */
  public LossBinaryXENT(double clip, @Nullable INDArray weights) {
    super(weights);
    Preconditions.checkArgument(
        clip >= 0 && clip <= 0.5, "LossBinaryXENT: clip at 0 to 0.5, not %s.", clip);
    this.clip = clip;
  }

  /** Returns the distance that probabilities keep from 0 and 1. */
  public double getClipEps() {
    return clip;
  }

  @Override
  double setting() {
    return clip;
  }

  @Override
  INDArray terms(INDArray y, INDArray a) {
    return Transforms.log(a).muli(y).addi(Transforms.log(a.rsub(1), false).muli(y.rsub(1))).negi();
  }

  @Override
  INDArray slopes(INDArray y, INDArray a) {
    return a.sub(y).divi(a.rsub(1).muli(a));
  }

  @Override
  INDArray outputs(INDArray preOutput, IActivation activation) {
    return Nd4j.math().clipByValue(super.outputs(preOutput, activation), clip, 1 - clip);
  }
}
