package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Pair;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A loss that adds up a term for each output, in the label y and the activated output a. */
public abstract class SummedLoss implements ILossFunction {
  private static final long serialVersionUID = 1;

  private final @Nullable INDArray weights;

  SummedLoss(@Nullable INDArray weights) {
    Preconditions.checkArgument(
        weights == null || weights.isRowVectorOrScalar(),
        "%s: the weights must be a row, and have the shape %ndShape.",
        getClass().getSimpleName(),
        weights);
    this.weights = weights;
  }

  /** Returns a new array of the terms. */
  abstract INDArray terms(INDArray y, INDArray a);

  /** Returns a new array: the gradient of the terms' sum with respect to {@code a}. */
  abstract INDArray slopes(INDArray y, INDArray a);

  /** Returns the labels in the outputs' shape. */
  INDArray spread(INDArray labels, INDArray preOutput) {
    return labels;
  }

  /** Returns a new array of the activated outputs. */
  INDArray outputs(INDArray preOutput, IActivation activation) {
    return activation.getActivation(preOutput.dup(), true);
  }

  /** Returns a new array: the gradient of the terms, each times its factor. */
  INDArray gradient(INDArray y, INDArray preOutput, IActivation activation, INDArray factors) {
    INDArray slopes = slopes(y, outputs(preOutput, activation)).muli(factors);
    return activation.backprop(preOutput.dup(), slopes).getFirst();
  }

  /** Returns the weight of each output itself, or null if they count alike. */
  public @Nullable INDArray getWeights() {
    return weights;
  }

  @Override
  public double computeScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average) {
    double sum =
        scores("computeScore", labels, preOutput, activation, mask).sumNumber().doubleValue();
    return average ? sum / preOutput.size(0) : sum;
  }

  @Override
  public INDArray computeScoreArray(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask) {
    return scores("computeScoreArray", labels, preOutput, activation, mask);
  }

  @Override
  public INDArray computeGradient(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask) {
    String op = "computeGradient";
    return gradient(
        checked(op, labels, preOutput), preOutput, activation, factors(op, preOutput, mask));
  }

  @Override
  public Pair<Double, INDArray> computeGradientAndScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average) {
    return new Pair<>(
        computeScore(labels, preOutput, activation, mask, average),
        computeGradient(labels, preOutput, activation, mask));
  }

  @Override
  public String name() {
    return toString();
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + (weights == null ? "()" : "(weights=" + weights + ")");
  }

  /** Returns what, beside the weights, tells two losses of one class apart. */
  double setting() {
    return 0;
  }

  @Override
  @SuppressWarnings("EqualsGetClass") // A subclass is another loss.
  public boolean equals(@Nullable Object other) {
    return other instanceof SummedLoss loss
        && getClass() == loss.getClass()
        && setting() == loss.setting()
        && Objects.equals(weights, loss.weights);
  }

  @Override
  public int hashCode() {
    return Objects.hash(getClass().getName(), weights);
  }

  private INDArray scores(
      String op,
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask) {
    INDArray terms = terms(checked(op, labels, preOutput), outputs(preOutput, activation));
    return terms.muli(factors(op, preOutput, mask)).sum(true, 1);
  }

  private INDArray checked(String op, INDArray labels, INDArray preOutput) {
    Preconditions.checkArgument(
        preOutput.rank() >= 2,
        "%s: the outputs need a row for each example, and have the shape %ndShape.",
        op,
        preOutput);
    INDArray y = spread(labels, preOutput);
    Preconditions.checkArgument(
        Arrays.equals(y.shape(), preOutput.shape()),
        "%s: the labels have the shape %ndShape and the outputs %ndShape. They must be the same.",
        op,
        labels,
        preOutput);
    return y.castTo(preOutput.dataType());
  }

  /** Returns the weights times the mask, in a shape that broadcasts to the outputs. */
  INDArray factors(String op, INDArray preOutput, @Nullable INDArray mask) {
    INDArray factors =
        mask == null ? Nd4j.scalar(preOutput.dataType(), 1) : LossUtil.fitted(op, preOutput, mask);
    if (weights == null) {
      return factors;
    }
    Preconditions.checkState(
        preOutput.rank() == 2 && weights.length() == preOutput.size(1),
        "%s: there are %s weights for outputs of the shape %ndShape.",
        op,
        weights.length(),
        preOutput);
    return factors.mul(weights.castTo(preOutput.dataType()).reshape('c', 1, -1));
  }
}
