package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDBaseOps.GENERATED;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import org.jspecify.annotations.Nullable;

/**
 * The losses of a graph. See {@link SameDiff#loss()}. Each is made of other ops, and is added to
 * the graph's loss variables.
 *
 * <p>Labels have the shape of the predictions, and are cast to their type. Weights are broadcast to
 * the losses; null weighs all alike.
 */
public final class SDLoss {
  private final SameDiff graph;

  SDLoss(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the mean squared difference. */
  public SDVariable meanSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return meanSquaredError(GENERATED, labels, predictions, weights);
  }

  /**
   * Like {@link #meanSquaredError(SDVariable, SDVariable, SDVariable)}, with a name for the result.
   */
  public SDVariable meanSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return meanSquaredError(
        name, labels, predictions, weights, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
  }

  /** Returns a new variable of the squared differences, combined by {@code reduce}. */
  public SDVariable meanSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return meanSquaredError(GENERATED, labels, predictions, weights, reduce);
  }

  /**
   * Like {@link #meanSquaredError(SDVariable, SDVariable, SDVariable, LossReduce)}, with a name for
   * the result.
   */
  public SDVariable meanSquaredError(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return finish(
        name,
        graph
            .checkOwn("meanSquaredError", predictions)
            .then(Rule.SUB, targets("meanSquaredError", labels, predictions))
            .then(Rule.SQUARE),
        weights,
        reduce);
  }

  /** Returns a new variable of the mean absolute difference. */
  public SDVariable absoluteDifference(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return absoluteDifference(GENERATED, labels, predictions, weights);
  }

  /**
   * Like {@link #absoluteDifference(SDVariable, SDVariable, SDVariable)}, with a name for the
   * result.
   */
  public SDVariable absoluteDifference(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights) {
    return absoluteDifference(
        name, labels, predictions, weights, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT);
  }

  /** Returns a new variable of the absolute differences, combined by {@code reduce}. */
  public SDVariable absoluteDifference(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights, LossReduce reduce) {
    return absoluteDifference(GENERATED, labels, predictions, weights, reduce);
  }

  /**
   * Like {@link #absoluteDifference(SDVariable, SDVariable, SDVariable, LossReduce)}, with a name
   * for the result.
   */
  public SDVariable absoluteDifference(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce) {
    return finish(
        name,
        graph
            .checkOwn("absoluteDifference", predictions)
            .then(Rule.SUB, targets("absoluteDifference", labels, predictions))
            .then(Rule.ABS),
        weights,
        reduce);
  }

  /**
   * Returns a new variable of the mean cross-entropy between rows of probabilities and the softmax
   * of {@code logits}.
   */
  public SDVariable softmaxCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return softmaxCrossEntropy(GENERATED, labels, logits, weights);
  }

  /**
   * Like {@link #softmaxCrossEntropy(SDVariable, SDVariable, SDVariable)}, with a name for the
   * result.
   */
  public SDVariable softmaxCrossEntropy(
      @Nullable String name, SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return softmaxCrossEntropy(
        name, labels, logits, weights, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0);
  }

  /**
   * Returns a new variable of a column of cross-entropies, one for each row, combined by {@code
   * reduce}. The labels move towards uniform by the fraction {@code smoothing}.
   */
  public SDVariable softmaxCrossEntropy(
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return softmaxCrossEntropy(GENERATED, labels, logits, weights, reduce, smoothing);
  }

  /**
   * Like {@link #softmaxCrossEntropy(SDVariable, SDVariable, SDVariable, LossReduce, double)}, with
   * a name for the result.
   */
  public SDVariable softmaxCrossEntropy(
      @Nullable String name,
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return finish(
        name,
        crossEntropy(
            smoothed(targets("softmaxCrossEntropy", labels, logits), smoothing, true),
            logits,
            true),
        weights,
        reduce);
  }

  /**
   * Returns a new variable of the mean cross-entropy between probabilities and the sigmoid of
   * {@code logits}.
   */
  public SDVariable sigmoidCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return sigmoidCrossEntropy(GENERATED, labels, logits, weights);
  }

  /**
   * Like {@link #sigmoidCrossEntropy(SDVariable, SDVariable, SDVariable)}, with a name for the
   * result.
   */
  public SDVariable sigmoidCrossEntropy(
      @Nullable String name, SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return sigmoidCrossEntropy(
        name, labels, logits, weights, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0);
  }

  /**
   * Returns a new variable of a cross-entropy for each element, combined by {@code reduce}. The
   * labels move towards a half by the fraction {@code smoothing}.
   */
  public SDVariable sigmoidCrossEntropy(
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return sigmoidCrossEntropy(GENERATED, labels, logits, weights, reduce, smoothing);
  }

  /**
   * Like {@link #sigmoidCrossEntropy(SDVariable, SDVariable, SDVariable, LossReduce, double)}, with
   * a name for the result.
   */
  public SDVariable sigmoidCrossEntropy(
      @Nullable String name,
      SDVariable labels,
      SDVariable logits,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double smoothing) {
    return finish(
        name,
        binaryCrossEntropy(
            smoothed(targets("sigmoidCrossEntropy", labels, logits), smoothing, false), logits),
        weights,
        reduce);
  }

  /**
   * Returns a new variable of a cross-entropy for each row of {@code logits}, whose label is a
   * class's number.
   */
  public SDVariable sparseSoftmaxCrossEntropy(SDVariable logits, SDVariable labels) {
    return sparseSoftmaxCrossEntropy(GENERATED, logits, labels);
  }

  /**
   * Like {@link #sparseSoftmaxCrossEntropy(SDVariable, SDVariable)}, with a name for the result.
   */
  public SDVariable sparseSoftmaxCrossEntropy(
      @Nullable String name, SDVariable logits, SDVariable labels) {
    return finish(
        name,
        crossEntropy(
            graph.checkOwn("sparseSoftmaxCrossEntropy", labels).then(Rule.ONE_HOT, logits),
            logits,
            false),
        null,
        LossReduce.NONE);
  }

  /** Returns a new variable of the mean binary cross-entropy of predicted probabilities. */
  public SDVariable logLoss(SDVariable labels, SDVariable predictions) {
    return logLoss(GENERATED, labels, predictions);
  }

  /** Like {@link #logLoss(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable logLoss(@Nullable String name, SDVariable labels, SDVariable predictions) {
    return logLoss(name, labels, predictions, null, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0);
  }

  /**
   * Returns a new variable of the binary cross-entropies, combined by {@code reduce}. {@code
   * epsilon} is added inside each logarithm.
   */
  public SDVariable logLoss(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double epsilon) {
    return logLoss(GENERATED, labels, predictions, weights, reduce, epsilon);
  }

  /**
   * Like {@link #logLoss(SDVariable, SDVariable, SDVariable, LossReduce, double)}, with a name for
   * the result.
   */
  public SDVariable logLoss(
      @Nullable String name,
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double epsilon) {
    return finish(
        name,
        logLosses(targets("logLoss", labels, predictions), predictions, epsilon),
        weights,
        reduce);
  }

  /** Returns a new variable of half the sum of the squares. */
  public SDVariable l2Loss(SDVariable x) {
    return l2Loss(GENERATED, x);
  }

  /** Like {@link #l2Loss(SDVariable)}, with a name for the result. */
  public SDVariable l2Loss(@Nullable String name, SDVariable x) {
    return finish(
        name,
        graph.checkOwn("l2Loss", x).then(Rule.SQUARE).then(Rule.MUL, 0.5),
        null,
        LossReduce.SUM);
  }

  /**
   * Broadcasting labels of shape [n] against predictions of shape [n, 1] would train on nonsense,
   * so the shapes are checked.
   */
  private SDVariable targets(String op, SDVariable labels, SDVariable predictions) {
    SameDiff.checkFloat(op, graph.checkOwn(op, predictions).name(), predictions.dataType());
    return graph.checkOwn(op, labels).then(Rule.LABELS, predictions.then(Rule.STOP_GRADIENT));
  }

  private static SDVariable smoothed(SDVariable labels, double smoothing, boolean overClasses) {
    if (!(smoothing >= 0 && smoothing <= 1)) {
      throw new IllegalArgumentException(
          Caller.name("SDLoss") + ": the label smoothing is " + smoothing + ". Use 0 to 1.");
    }
    if (smoothing == 0) {
      return labels;
    }
    SDVariable classes =
        overClasses
            ? labels.then(Rule.ONES_LIKE).then(Rule.SUM, Attributes.reducing(true, new int[] {-1}))
            : labels.literal(2);
    return labels
        .then(Rule.MUL, 1 - smoothing)
        .then(Rule.ADD, labels.literal(smoothing).then(Rule.DIV, classes));
  }

  private static SDVariable crossEntropy(SDVariable labels, SDVariable logits, boolean keepDims) {
    return logits
        .then(Rule.LOG_SOFTMAX, Attributes.along(-1))
        .then(Rule.MUL, labels)
        .then(Rule.SUM, Attributes.reducing(keepDims, new int[] {-1}))
        .then(Rule.NEG);
  }

  private static SDVariable binaryCrossEntropy(SDVariable labels, SDVariable logits) {
    return logits.then(Rule.SOFTPLUS).then(Rule.SUB, logits.then(Rule.MUL, labels));
  }

  private static SDVariable logLosses(SDVariable labels, SDVariable predictions, double epsilon) {
    SDVariable one = labels.literal(1);
    SDVariable yes = predictions.then(Rule.ADD, epsilon).then(Rule.LOG).then(Rule.MUL, labels);
    SDVariable no =
        one.then(Rule.SUB, predictions)
            .then(Rule.ADD, epsilon)
            .then(Rule.LOG)
            .then(Rule.MUL, one.then(Rule.SUB, labels));
    return yes.then(Rule.ADD, no).then(Rule.NEG);
  }

  private SDVariable finish(
      @Nullable String name, SDVariable losses, @Nullable SDVariable given, LossReduce reduce) {
    SDVariable weights =
        given == null
            ? null
            : graph.checkOwn("SDLoss", given).then(Rule.WEIGHTS, losses.then(Rule.STOP_GRADIENT));
    SDVariable weighted = weights == null ? losses : losses.then(Rule.MUL, weights);
    SDVariable result =
        switch (required("SDLoss", reduce)) {
          case NONE -> weighted;
          case SUM -> weighted.then(Rule.SUM);
          case MEAN_BY_WEIGHT -> mean(weighted, weights);
          case MEAN_BY_NONZERO_WEIGHT_COUNT ->
              mean(
                  weighted,
                  weights == null ? null : weights.then(Rule.STOP_GRADIENT).then(Rule.NEQ, 0));
        };
    SameDiff.checkFloat("SDLoss", name, result.dataType());
    result.setName("loss");
    graph.define(name, result).markAsLoss();
    return result;
  }

  /**
   * Returns the sum of {@code losses} over that of their {@code shares}, or over 1 if that is zero.
   */
  private static SDVariable mean(SDVariable losses, @Nullable SDVariable shares) {
    if (shares == null) {
      return losses.then(Rule.MEAN);
    }
    SDVariable total = shares.then(Rule.SUM);
    return losses
        .then(Rule.SUM)
        .then(Rule.DIV, total.then(Rule.ADD, total.then(Rule.STOP_GRADIENT).then(Rule.EQ, 0)));
  }
}
