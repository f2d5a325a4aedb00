// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/** The losses of a graph. Call these through {@code SDLoss}; this class only groups them. */
public abstract sealed class SDLossFormulas
    permits SDLoss {
  SDLossFormulas() {}

  abstract SDVariable apply(@Nullable String name, Node node, SDVariable... operands);

  /**
   * Returns a new variable of the absolute differences, weighted and combined by {@code reduce}.
   * {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable absoluteDifference(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return absoluteDifference((String) null, labels, predictions, weights);
  }

  /**
   * Returns a new variable of the absolute differences, weighted and combined by {@code reduce}.
   * {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code name}.
   */
  public SDVariable absoluteDifference(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("absoluteDifference", new Operation.AbsoluteDifference(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the absolute differences, weighted and combined by {@code reduce}.
   */
  public SDVariable absoluteDifference(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return absoluteDifference((String) null, labels, predictions, weights, reduce);
  }

  /**
   * Returns a new variable of the absolute differences, weighted and combined by {@code reduce}. It
   * is called {@code name}.
   */
  public SDVariable absoluteDifference(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return this.apply(
        name,
        new Node("absoluteDifference", new Operation.AbsoluteDifference(reduce, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of one minus the dot product along {@code dimension}, weighted and
   * combined by {@code reduce}. The vectors must have the length 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable cosineDistance(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, int dimension) {
    return cosineDistance((String) null, labels, predictions, weights, dimension);
  }

  /**
   * Returns a new variable of one minus the dot product along {@code dimension}, weighted and
   * combined by {@code reduce}. The vectors must have the length 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code name}.
   */
  public SDVariable cosineDistance(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      int dimension) {
    return this.apply(
        name,
        new Node("cosineDistance", new Operation.CosineDistance(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, dimension, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of one minus the dot product along {@code dimension}, weighted and
   * combined by {@code reduce}. The vectors must have the length 1.
   */
  public SDVariable cosineDistance(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      int dimension) {
    return cosineDistance((String) null, labels, predictions, weights, reduce, dimension);
  }

  /**
   * Returns a new variable of one minus the dot product along {@code dimension}, weighted and
   * combined by {@code reduce}. The vectors must have the length 1. It is called {@code name}.
   */
  public SDVariable cosineDistance(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      int dimension) {
    return this.apply(
        name,
        new Node("cosineDistance", new Operation.CosineDistance(reduce, dimension, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of each sequence's connectionist temporal classification loss. {@code
   * labels} is {@code [batch, longest]} and {@code logits} is {@code [batch, time, classes]}, where
   * class 0 is the blank. A sequence whose time is too short for its labels gives infinity.
   */
  public SDVariable ctcLoss(
      SDVariable labels, SDVariable logits, SDVariable labelLengths, SDVariable logitLengths) {
    return ctcLoss((String) null, labels, logits, labelLengths, logitLengths);
  }

  /**
   * Returns a new variable of each sequence's connectionist temporal classification loss. {@code
   * labels} is {@code [batch, longest]} and {@code logits} is {@code [batch, time, classes]}, where
   * class 0 is the blank. A sequence whose time is too short for its labels gives infinity. It is
   * called {@code name}.
   */
  public SDVariable ctcLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable logits,
      SDVariable labelLengths,
      SDVariable logitLengths) {
    return this.apply(
        name,
        new Node("ctcLoss", new Operation.CtcLoss()).called("loss"),
        labels,
        logits,
        labelLengths,
        logitLengths);
  }

  /**
   * Returns a new variable of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable hingeLoss(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return hingeLoss((String) null, labels, predictions, weights);
  }

  /**
   * Returns a new variable of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code name}.
   */
  public SDVariable hingeLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("hingeLoss", new Operation.HingeLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1.
   */
  public SDVariable hingeLoss(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return hingeLoss((String) null, labels, predictions, weights, reduce);
  }

  /**
   * Returns a new variable of the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)},
   * weighted and combined by {@code reduce}. Labels are 0 or 1. It is called {@code name}.
   */
  public SDVariable hingeLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return this.apply(
        name,
        new Node("hingeLoss", new Operation.HingeLoss(reduce, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable huberLoss(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, double delta) {
    return huberLoss((String) null, labels, predictions, weights, delta);
  }

  /**
   * Returns a new variable of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code name}.
   */
  public SDVariable huberLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      double delta) {
    return this.apply(
        name,
        new Node("huberLoss", new Operation.HuberLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, delta, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond.
   */
  public SDVariable huberLoss(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double delta) {
    return huberLoss((String) null, labels, predictions, weights, reduce, delta);
  }

  /**
   * Returns a new variable of huber's loss, weighted and combined by {@code reduce}. It is half the
   * squared difference up to {@code delta}, and linear beyond. It is called {@code name}.
   */
  public SDVariable huberLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double delta) {
    return this.apply(
        name,
        new Node("huberLoss", new Operation.HuberLoss(reduce, delta, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /** Returns a new variable of half the sum of the squares. */
  public SDVariable l2Loss(SDVariable x) {
    return l2Loss((String) null, x);
  }

  /** Returns a new variable of half the sum of the squares. It is called {@code name}. */
  public SDVariable l2Loss(@Nullable String name, SDVariable x) {
    return this.apply(name, new Node("l2Loss", new Operation.L2Loss()).called("loss"), x);
  }

  /**
   * Returns a new variable of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm. {@code weights} is
   * null. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code epsilon} is 0.0.
   */
  public SDVariable logLoss(SDVariable labels, SDVariable predictions) {
    return logLoss((String) null, labels, predictions);
  }

  /**
   * Returns a new variable of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm. {@code weights} is
   * null. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code epsilon} is 0.0. It is
   * called {@code name}.
   */
  public SDVariable logLoss(@Nullable String name, SDVariable labels, SDVariable predictions) {
    return this.apply(
        name,
        new Node("logLoss", new Operation.LogLoss(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given((Object) null))).called("loss"),
        Operands.present(2, labels, predictions, null));
  }

  /**
   * Returns a new variable of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm.
   */
  public SDVariable logLoss(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double epsilon) {
    return logLoss((String) null, labels, predictions, weights, reduce, epsilon);
  }

  /**
   * Returns a new variable of the binary cross-entropies of predicted probabilities, weighted and
   * combined by {@code reduce}. {@code epsilon} is added inside each logarithm. It is called {@code
   * name}.
   */
  public SDVariable logLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double epsilon) {
    return this.apply(
        name,
        new Node("logLoss", new Operation.LogLoss(reduce, epsilon, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable logPoisson(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, boolean full) {
    return logPoisson((String) null, labels, predictions, weights, full);
  }

  /**
   * Returns a new variable of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   * It is called {@code name}.
   */
  public SDVariable logPoisson(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      boolean full) {
    return this.apply(
        name,
        new Node("logPoisson", new Operation.LogPoisson(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, full, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial.
   */
  public SDVariable logPoisson(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      boolean full) {
    return logPoisson((String) null, labels, predictions, weights, reduce, full);
  }

  /**
   * Returns a new variable of the Poisson loss of counts and predicted logarithms, weighted and
   * combined by {@code reduce}. With {@code full} it includes Stirling's approximation of the
   * logarithm of the count's factorial. It is called {@code name}.
   */
  public SDVariable logPoisson(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      boolean full) {
    return this.apply(
        name,
        new Node("logPoisson", new Operation.LogPoisson(reduce, full, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of each example's squared differences between pairs of errors, weighted
   * and combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice
   * their mean. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable meanPairwiseSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return meanPairwiseSquaredError((String) null, labels, predictions, weights);
  }

  /**
   * Returns a new variable of each example's squared differences between pairs of errors, weighted
   * and combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice
   * their mean. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code
   * name}.
   */
  public SDVariable meanPairwiseSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("meanPairwiseSquaredError", new Operation.MeanPairwiseSquaredError(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of each example's squared differences between pairs of errors, weighted
   * and combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice
   * their mean.
   */
  public SDVariable meanPairwiseSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return meanPairwiseSquaredError((String) null, labels, predictions, weights, reduce);
  }

  /**
   * Returns a new variable of each example's squared differences between pairs of errors, weighted
   * and combined by {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice
   * their mean. It is called {@code name}.
   */
  public SDVariable meanPairwiseSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return this.apply(
        name,
        new Node("meanPairwiseSquaredError", new Operation.MeanPairwiseSquaredError(reduce, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the squared differences, weighted and combined by {@code reduce}.
   * {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT.
   */
  public SDVariable meanSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return meanSquaredError((String) null, labels, predictions, weights);
  }

  /**
   * Returns a new variable of the squared differences, weighted and combined by {@code reduce}.
   * {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. It is called {@code name}.
   */
  public SDVariable meanSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("meanSquaredError", new Operation.MeanSquaredError(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /** Returns a new variable of the squared differences, weighted and combined by {@code reduce}. */
  public SDVariable meanSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return meanSquaredError((String) null, labels, predictions, weights, reduce);
  }

  /**
   * Returns a new variable of the squared differences, weighted and combined by {@code reduce}. It
   * is called {@code name}.
   */
  public SDVariable meanSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return this.apply(
        name,
        new Node("meanSquaredError", new Operation.MeanSquaredError(reduce, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, predictions, weights));
  }

  /**
   * Returns a new variable of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code
   * smoothing} is 0.0.
   */
  public SDVariable sigmoidCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return sigmoidCrossEntropy((String) null, labels, logits, weights);
  }

  /**
   * Returns a new variable of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}. {@code reduce} is LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code
   * smoothing} is 0.0. It is called {@code name}.
   */
  public SDVariable sigmoidCrossEntropy(
      @Nullable String name, SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("sigmoidCrossEntropy", new Operation.SigmoidCrossEntropy(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, logits, weights));
  }

  /**
   * Returns a new variable of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}.
   */
  public SDVariable sigmoidCrossEntropy(
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return sigmoidCrossEntropy((String) null, labels, logits, weights, reduce, smoothing);
  }

  /**
   * Returns a new variable of the cross-entropies between probabilities and the sigmoid of {@code
   * logits}, weighted and combined by {@code reduce}. The labels move towards a half by the
   * fraction {@code smoothing}. It is called {@code name}.
   */
  public SDVariable sigmoidCrossEntropy(
      @Nullable String name,
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return this.apply(
        name,
        new Node("sigmoidCrossEntropy", new Operation.SigmoidCrossEntropy(reduce, smoothing, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, logits, weights));
  }

  /**
   * Returns a new variable of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code smoothing} is 0.0.
   */
  public SDVariable softmaxCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return softmaxCrossEntropy((String) null, labels, logits, weights);
  }

  /**
   * Returns a new variable of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}. {@code reduce} is
   * LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT. {@code smoothing} is 0.0. It is called {@code name}.
   */
  public SDVariable softmaxCrossEntropy(
      @Nullable String name, SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return this.apply(
        name,
        new Node("softmaxCrossEntropy", new Operation.SoftmaxCrossEntropy(LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0.0, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, logits, weights));
  }

  /**
   * Returns a new variable of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}.
   */
  public SDVariable softmaxCrossEntropy(
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return softmaxCrossEntropy((String) null, labels, logits, weights, reduce, smoothing);
  }

  /**
   * Returns a new variable of a column of cross-entropies between rows of probabilities and the
   * softmax of {@code logits}, weighted and combined by {@code reduce}. The labels move towards
   * uniform by the fraction {@code smoothing}. It is called {@code name}.
   */
  public SDVariable softmaxCrossEntropy(
      @Nullable String name,
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return this.apply(
        name,
        new Node("softmaxCrossEntropy", new Operation.SoftmaxCrossEntropy(reduce, smoothing, Operands.given(weights))).called("loss"),
        Operands.present(2, labels, logits, weights));
  }

  /**
   * Returns a new variable of a cross-entropy for each row of {@code logits}, whose label is a
   * class's number.
   */
  public SDVariable sparseSoftmaxCrossEntropy(SDVariable logits, SDVariable labels) {
    return sparseSoftmaxCrossEntropy((String) null, logits, labels);
  }

  /**
   * Returns a new variable of a cross-entropy for each row of {@code logits}, whose label is a
   * class's number. It is called {@code name}.
   */
  public SDVariable sparseSoftmaxCrossEntropy(
      @Nullable String name, SDVariable logits, SDVariable labels) {
    return this.apply(
        name,
        new Node("sparseSoftmaxCrossEntropy", new Operation.SparseSoftmaxCrossEntropy()).called("loss"),
        logits,
        labels);
  }
}
