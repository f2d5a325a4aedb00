package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Pair;
import org.jspecify.annotations.Nullable;

/**
 * One minus a soft F score of the whole batch, for one output or for two of which the second is the
 * positive class.
 */
public class LossFMeasure implements ILossFunction {
  private static final long serialVersionUID = 1;

  /** The beta of the F1 score. */
  public static final double DEFAULT_BETA = 1;

  private final double beta;

  /** Uses the F1 score. */
  public LossFMeasure() {
    this(DEFAULT_BETA);
  }

  /** Counts recall {@code beta} times as much as precision. */
  public LossFMeasure(double beta) {
    Preconditions.checkArgument(beta > 0, "LossFMeasure: beta must be above 0, not %s.", beta);
    this.beta = beta;
  }

  /** Returns beta. */
  public double getBeta() {
    return beta;
  }

  @Override
  public double computeScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average) {
    return computeGradientAndScore(labels, preOutput, activation, mask, average).getFirst();
  }

  /** Throws {@link UnsupportedOperationException}: an example has no score of its own. */
  @Override
  public INDArray computeScoreArray(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask) {
    throw new UnsupportedOperationException(
        "computeScoreArray: the F score belongs to a whole batch. Use computeScore.");
  }

  @Override
  public INDArray computeGradient(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask) {
    return computeGradientAndScore(labels, preOutput, activation, mask, false).getSecond();
  }

  @Override
  public Pair<Double, INDArray> computeGradientAndScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average) {
    Preconditions.checkArgument(
        labels.rank() == 2 && labels.size(1) <= 2 && labels.equalShapes(preOutput),
        "LossFMeasure: the labels %ndShape and the outputs %ndShape must have one shape, with 1 or"
            + " 2 columns.",
        labels,
        preOutput);
    INDArray counted = preOutput.like();
    counted.getColumn(labels.size(1) - 1).assign(1);
    if (mask != null) {
      LossUtil.applyMask(counted, mask);
    }
    INDArray y = counted.mul(labels.castTo(preOutput.dataType()));
    INDArray a = activation.getActivation(preOutput.dup(), true);
    double square = beta * beta;
    double whole = square * y.sumNumber().doubleValue() + a.mul(counted).sumNumber().doubleValue();
    if (whole == 0) {
      return new Pair<>(0.0, preOutput.like());
    }
    double score = (1 + square) * a.mul(y).sumNumber().doubleValue() / whole;
    INDArray slopes = counted.muli(score).subi(y.muli(1 + square)).divi(whole);
    return new Pair<>(1 - score, activation.backprop(preOutput.dup(), slopes).getFirst());
  }

  @Override
  public String name() {
    return "floss";
  }

  @Override
  public String toString() {
    return "LossFMeasure(beta=" + beta + ")";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LossFMeasure loss && beta == loss.beta;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(beta);
  }
}
