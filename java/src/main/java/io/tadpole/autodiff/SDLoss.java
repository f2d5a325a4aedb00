package io.tadpole.autodiff;

import static io.tadpole.internal.call.BinaryOp.ADD;
import static io.tadpole.internal.call.BinaryOp.MUL;
import static io.tadpole.internal.call.BinaryOp.SUB;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import org.jspecify.annotations.Nullable;

/**
 * The losses of a graph. See {@link SameDiff#loss()}. Each is made of other ops, and is added to
 * the graph's loss variables.
 *
 * <p>Labels have the shape of the predictions, and are cast to their type. Weights are broadcast to
 * the losses; null weighs all alike. A label or a weight of 0 leaves out an infinite term. HALF and
 * BFLOAT16 are computed as FLOAT, and the loss is rounded once.
 */
public final class SDLoss {
  private final SameDiff graph;

  SDLoss(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the mean squared difference. */
  public SDVariable meanSquaredError(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return meanSquaredError(null, labels, predictions, weights);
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
    return meanSquaredError(null, labels, predictions, weights, reduce);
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
    Chain errors = errors("meanSquaredError", labels, predictions);
    return finish(name, errors.then(UnaryOp.SQUARE), predictions, weights, reduce);
  }

  /** Returns a new variable of the mean absolute difference. */
  public SDVariable absoluteDifference(
      SDVariable labels, SDVariable predictions, @Nullable SDVariable weights) {
    return absoluteDifference(null, labels, predictions, weights);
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
    return absoluteDifference(null, labels, predictions, weights, reduce);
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
    Chain errors = errors("absoluteDifference", labels, predictions);
    return finish(name, errors.then(UnaryOp.ABS), predictions, weights, reduce);
  }

  /**
   * Returns a new variable of the mean cross-entropy between rows of probabilities and the softmax
   * of {@code logits}.
   */
  public SDVariable softmaxCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return softmaxCrossEntropy(null, labels, logits, weights);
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
    return softmaxCrossEntropy(null, labels, logits, weights, reduce, smoothing);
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
    Chain given = widened("softmaxCrossEntropy", logits);
    Chain targets = smoothed(targets(labels, given), smoothing, true);
    return finish(name, crossEntropy(targets, given, true), logits, weights, reduce);
  }

  /**
   * Returns a new variable of the mean cross-entropy between probabilities and the sigmoid of
   * {@code logits}.
   */
  public SDVariable sigmoidCrossEntropy(
      SDVariable labels, SDVariable logits, @Nullable SDVariable weights) {
    return sigmoidCrossEntropy(null, labels, logits, weights);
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
    return sigmoidCrossEntropy(null, labels, logits, weights, reduce, smoothing);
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
    Chain given = widened("sigmoidCrossEntropy", logits);
    Chain targets = smoothed(targets(labels, given), smoothing, false);
    return finish(name, given.then(new Operation.SigmoidLoss(), targets), logits, weights, reduce);
  }

  /**
   * Returns a new variable of a cross-entropy for each row of {@code logits}, whose label is a
   * class's number.
   */
  public SDVariable sparseSoftmaxCrossEntropy(SDVariable logits, SDVariable labels) {
    return sparseSoftmaxCrossEntropy(null, logits, labels);
  }

  /**
   * Like {@link #sparseSoftmaxCrossEntropy(SDVariable, SDVariable)}, with a name for the result.
   */
  public SDVariable sparseSoftmaxCrossEntropy(
      @Nullable String name, SDVariable logits, SDVariable labels) {
    Chain given = widened("sparseSoftmaxCrossEntropy", logits);
    Chain targets = Chain.from(graph, given.op(), labels).then(new Operation.OneHotLike(), given);
    return finish(name, crossEntropy(targets, given, false), logits, null, LossReduce.NONE);
  }

  /** Returns a new variable of the mean binary cross-entropy of predicted probabilities. */
  public SDVariable logLoss(SDVariable labels, SDVariable predictions) {
    return logLoss(null, labels, predictions);
  }

  /** Like {@link #logLoss(SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable logLoss(@Nullable String name, SDVariable labels, SDVariable predictions) {
    return logLoss(name, labels, predictions, null, LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT, 0);
  }

  /**
   * Returns a new variable of the binary cross-entropies, combined by {@code reduce}. {@code
   * epsilon} is added inside each logarithm. If that is 0 and the predictions are the result of
   * {@code sigmoid}, the loss is read from its operand, and so is right even where they were
   * rounded to 0 or 1.
   */
  public SDVariable logLoss(
      SDVariable labels,
      SDVariable predictions,
      @Nullable SDVariable weights,
      LossReduce reduce,
      double epsilon) {
    return logLoss(null, labels, predictions, weights, reduce, epsilon);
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
    Chain given = widened("logLoss", predictions);
    Chain targets = targets(labels, given);
    Computed source = predictions.computed;
    if (epsilon != 0
        || source == null
        || !source.node().operation().equals(new Operation.Unary(UnaryOp.SIGMOID))) {
      return finish(
          name, given.then(new Operation.LogLoss(epsilon), targets), predictions, weights, reduce);
    }
    Chain logits =
        Chain.from(graph, given.op(), source.operands().get(0))
            .then(new Operation.CastTo(given.value().dataType()));
    // A gradient for the predictions has their type, and must leave room for the weights.
    double steepest = predictions.dataType() == DataType.HALF ? 1e3 : 1e12;
    Chain losses = logits.then(new Operation.LogLossOfSigmoid(steepest), targets, given);
    return finish(name, losses, predictions, weights, reduce);
  }

  /** Returns a new variable of half the sum of the squares. */
  public SDVariable l2Loss(SDVariable x) {
    return l2Loss(null, x);
  }

  /** Like {@link #l2Loss(SDVariable)}, with a name for the result. */
  public SDVariable l2Loss(@Nullable String name, SDVariable x) {
    // Halving first keeps the squares of integers from wrapping.
    Chain given = widened("l2Loss", x);
    return finish(name, given.then(MUL, 0.5).then(MUL, given), x, null, LossReduce.SUM);
  }

  private static boolean isShort(SDVariable x) {
    return x.dataType() == DataType.HALF || x.dataType() == DataType.BFLOAT16;
  }

  /** Starts a loss, in FLOAT if {@code x} has 16 bits, in which sums and counts soon overflow. */
  private Chain widened(String op, SDVariable x) {
    Chain given = Chain.from(graph, op, x);
    return isShort(x) ? given.then(new Operation.CastTo(DataType.FLOAT)) : given;
  }

  /**
   * Broadcasting labels of shape [n] against predictions of shape [n, 1] would train on nonsense,
   * so the shapes are checked.
   */
  private Chain targets(SDVariable labels, Chain predictions) {
    String op = predictions.op();
    SameDiff.checkFloat(op, predictions.value().name(), predictions.value().dataType());
    return Chain.from(graph, op, labels).then(new Operation.Labels(), predictions.constant());
  }

  private Chain errors(String op, SDVariable labels, SDVariable predictions) {
    Chain given = widened(op, predictions);
    return given.then(SUB, targets(labels, given));
  }

  private static Chain smoothed(Chain labels, double smoothing, boolean overClasses) {
    if (!(smoothing >= 0 && smoothing <= 1)) {
      throw new IllegalArgumentException(
          labels.op() + ": the label smoothing is " + smoothing + ". Use 0 to 1.");
    }
    if (smoothing == 0) {
      return labels;
    }
    Chain kept = labels.then(MUL, 1 - smoothing);
    if (!overClasses) {
      return kept.then(ADD, smoothing / 2);
    }
    Chain classes = labels.then(new Operation.OnesLike()).then(ReduceOp.SUM, true, -1);
    return kept.then(ADD, classes.then(BinaryOp.RDIV, smoothing));
  }

  private static Chain crossEntropy(Chain labels, Chain logits, boolean keepDims) {
    return logits
        .then(new Operation.LogSoftmax(-1))
        .then(new Operation.Weighted(), labels)
        .then(ReduceOp.SUM, keepDims, -1)
        .then(UnaryOp.NEG);
  }

  private SDVariable finish(
      @Nullable String name,
      Chain losses,
      SDVariable predictions,
      @Nullable SDVariable given,
      LossReduce reduce) {
    String op = losses.op();
    Chain weights =
        given == null
            ? null
            : Chain.from(graph, op, given).then(new Operation.Weights(), losses.constant());
    Chain weighted = weights == null ? losses : losses.then(new Operation.Weighted(), weights);
    Chain result =
        switch (required(op, reduce)) {
          case NONE -> weighted;
          case SUM -> weighted.then(ReduceOp.SUM, false);
          case MEAN_BY_WEIGHT -> mean(weighted, weights);
          case MEAN_BY_NONZERO_WEIGHT_COUNT ->
              mean(weighted, weights == null ? null : weights.constant().then(BinaryOp.NEQ, 0));
        };
    if (isShort(predictions)) {
      result = result.then(new Operation.CastTo(predictions.dataType()));
    }
    SameDiff.checkFloat(op, name, result.value().dataType());
    graph.addLoss(op, graph.define(op, name, result.called("loss")));
    return result.value();
  }

  /**
   * Returns the sum of {@code losses} over that of their {@code shares}, or over 1 if that is zero.
   */
  private static Chain mean(Chain losses, @Nullable Chain shares) {
    if (shares == null) {
      return losses.then(ReduceOp.MEAN, false);
    }
    Chain total = shares.then(ReduceOp.SUM, false);
    Chain divisor = total.then(ADD, total.constant().then(BinaryOp.EQ, 0));
    return losses.then(ReduceOp.SUM, false).then(BinaryOp.DIV, divisor);
  }
}
