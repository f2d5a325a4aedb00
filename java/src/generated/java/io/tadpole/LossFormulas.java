// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.autodiff.LossReduce;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Losses, with weights that may be null. Call these through {@code NDLoss}; this class only groups
 * them.
 */
public abstract sealed class LossFormulas
    permits NDLoss {
  LossFormulas() {}

  /**
   * Returns a new array of the absolute differences, weighted and combined by {@code reduce}.
   * {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray absoluteDifference(
      INDArray labels, INDArray predictions, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "absoluteDifference",
        new Operation.AbsoluteDifference(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /** Returns a new array of the absolute differences, weighted and combined by {@code reduce}. */
  public INDArray absoluteDifference(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, LossReduce reduce) {
    return GraphCalls.compute(
        "absoluteDifference",
        new Operation.AbsoluteDifference(reduce, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of one minus the dot product along {@code dimension}, weighted and combined
   * by {@code reduce}. The vectors must have the length 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray cosineDistance(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, int dimension) {
    return GraphCalls.compute(
        "cosineDistance",
        new Operation.CosineDistance(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, dimension, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of one minus the dot product along {@code dimension}, weighted and combined
   * by {@code reduce}. The vectors must have the length 1.
   */
  public INDArray cosineDistance(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      LossReduce reduce,
      int dimension) {
    return GraphCalls.compute(
        "cosineDistance",
        new Operation.CosineDistance(reduce, dimension, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of each sequence's connectionist temporal classification loss. {@code
   * labels} is {@code [batch, longest]} and {@code logits} is {@code [batch, time, classes]}, where
   * class 0 is the blank. A sequence whose time is too short for its labels gives infinity.
   */
  public INDArray ctcLoss(
      INDArray labels, INDArray logits, INDArray labelLengths, INDArray logitLengths) {
    return GraphCalls.compute(
        "ctcLoss",
        new Operation.CtcLoss(),
        Arrays.asList(labels, logits, labelLengths, logitLengths));
  }

  /**
   * Returns a new array of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray hingeLoss(INDArray labels, INDArray predictions, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "hingeLoss",
        new Operation.HingeLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1.
   */
  public INDArray hingeLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, LossReduce reduce) {
    return GraphCalls.compute(
        "hingeLoss",
        new Operation.HingeLoss(reduce, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray huberLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, double delta) {
    return GraphCalls.compute(
        "huberLoss",
        new Operation.HuberLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, delta, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond.
   */
  public INDArray huberLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      LossReduce reduce,
      double delta) {
    return GraphCalls.compute(
        "huberLoss",
        new Operation.HuberLoss(reduce, delta, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /** Returns a new array of half the sum of the squares. */
  public INDArray l2Loss(INDArray x) {
    return GraphCalls.compute("l2Loss", new Operation.L2Loss(), Arrays.asList(x));
  }

  /**
   * Returns a new array of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm. {@code weights} is
   * null. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code epsilon} is 0.0.
   */
  public INDArray logLoss(INDArray labels, INDArray predictions) {
    return GraphCalls.compute(
        "logLoss",
        new Operation.LogLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given((Object) null)),
        Arrays.asList(Operands.present(2, labels, predictions, null)));
  }

  /**
   * Returns a new array of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm.
   */
  public INDArray logLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      LossReduce reduce,
      double epsilon) {
    return GraphCalls.compute(
        "logLoss",
        new Operation.LogLoss(reduce, epsilon, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray logPoisson(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, boolean full) {
    return GraphCalls.compute(
        "logPoisson",
        new Operation.LogPoisson(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, full, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial.
   */
  public INDArray logPoisson(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      LossReduce reduce,
      boolean full) {
    return GraphCalls.compute(
        "logPoisson",
        new Operation.LogPoisson(reduce, full, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of each example's squared differences between pairs of errors, weighted and
   * combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice their
   * mean. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray meanPairwiseSquaredError(
      INDArray labels, INDArray predictions, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "meanPairwiseSquaredError",
        new Operation.MeanPairwiseSquaredError(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of each example's squared differences between pairs of errors, weighted and
   * combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice their
   * mean.
   */
  public INDArray meanPairwiseSquaredError(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, LossReduce reduce) {
    return GraphCalls.compute(
        "meanPairwiseSquaredError",
        new Operation.MeanPairwiseSquaredError(reduce, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of the squared differences, weighted and combined by {@code reduce}. {@code
   * reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public INDArray meanSquaredError(
      INDArray labels, INDArray predictions, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "meanSquaredError",
        new Operation.MeanSquaredError(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /** Returns a new array of the squared differences, weighted and combined by {@code reduce}. */
  public INDArray meanSquaredError(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, LossReduce reduce) {
    return GraphCalls.compute(
        "meanSquaredError",
        new Operation.MeanSquaredError(reduce, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, predictions, weights)));
  }

  /**
   * Returns a new array of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code
   * smoothing} is 0.0.
   */
  public INDArray sigmoidCrossEntropy(
      INDArray labels, INDArray logits, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "sigmoidCrossEntropy",
        new Operation.SigmoidCrossEntropy(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, logits, weights)));
  }

  /**
   * Returns a new array of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}.
   */
  public INDArray sigmoidCrossEntropy(
      INDArray labels,
      INDArray logits,
      @Nullable INDArray weights,
      LossReduce reduce,
      double smoothing) {
    return GraphCalls.compute(
        "sigmoidCrossEntropy",
        new Operation.SigmoidCrossEntropy(reduce, smoothing, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, logits, weights)));
  }

  /**
   * Returns a new array of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code smoothing} is 0.0.
   */
  public INDArray softmaxCrossEntropy(
      INDArray labels, INDArray logits, @Nullable INDArray weights) {
    return GraphCalls.compute(
        "softmaxCrossEntropy",
        new Operation.SoftmaxCrossEntropy(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, logits, weights)));
  }

  /**
   * Returns a new array of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}.
   */
  public INDArray softmaxCrossEntropy(
      INDArray labels,
      INDArray logits,
      @Nullable INDArray weights,
      LossReduce reduce,
      double smoothing) {
    return GraphCalls.compute(
        "softmaxCrossEntropy",
        new Operation.SoftmaxCrossEntropy(reduce, smoothing, Operands.given(weights)),
        Arrays.asList(Operands.present(2, labels, logits, weights)));
  }

  /**
   * Returns a new array of a cross-entropy for each row of {@code logits}, whose label is a class's
   * number.
   */
  public INDArray sparseSoftmaxCrossEntropy(INDArray logits, INDArray labels) {
    return GraphCalls.compute(
        "sparseSoftmaxCrossEntropy",
        new Operation.SparseSoftmaxCrossEntropy(),
        Arrays.asList(logits, labels));
  }
}
