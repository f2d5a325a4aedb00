// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.nn.FusedActivation;
import io.tadpole.nn.PadMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The activation functions. Call these through {@code NDNN}; this class only groups them. */
public abstract sealed class NNActivations
    permits NDNN {
  NNActivations() {}

  /**
   * Returns a new array of {@code x} scaled to the mean {@code beta} and the deviation {@code
   * gamma} in each channel, by the batch's own statistics. The channels lie along {@code axes}.
   */
  public INDArray batchNormTraining(
      INDArray x, INDArray gamma, INDArray beta, double epsilon, int... axes) {
    return GraphCalls.compute(
        "batchNormTraining",
        new Operation.BatchNormTraining(epsilon, axes),
        Arrays.asList(x, gamma, beta));
  }

  /** Returns a new array of {@code relu(x)} and {@code relu(-x)}, joined along the last axis. */
  public INDArray cReLU(INDArray x) {
    return GraphCalls.compute("cReLU", new Operation.ConcatenatedRelu(), Arrays.asList(x));
  }

  /**
   * Returns a new array of nD4J's attention, each operand {@code [batch, features, positions]} or
   * with heads after the batch. The mask is {@code [batch, keys]}, and hides those where it is 0.
   */
  public INDArray dotProductAttention(
      INDArray queries, INDArray keys, INDArray values, @Nullable INDArray mask, boolean scaled) {
    return GraphCalls.compute(
        "dotProductAttention",
        new Operation.DotProductAttention(scaled, Operands.given(mask)),
        Arrays.asList(Operands.present(3, queries, keys, values, mask)));
  }

  /** Returns a new array of {@code x > 0 ? x : exp(x) - 1}, for each element. */
  public INDArray elu(INDArray x) {
    return Engine.unary("elu", UnaryOp.ELU, x);
  }

  /** Returns a new array of {@code x > 0 ? x : alpha * (exp(x) - 1)}, for each element. */
  public INDArray elu(INDArray x, double alpha) {
    return Engine.binary("elu", BinaryOp.SCALED_ELU, x, alpha);
  }

  /**
   * Returns a new array of the row of {@code table} for each of {@code ids}, along one more axis.
   */
  public INDArray embedding(INDArray table, INDArray ids) {
    return GraphCalls.compute("embedding", new Operation.Embedding(), Arrays.asList(table, ids));
  }

  /**
   * Returns a new array of {@code x} times the normal distribution's probability below it:
   * PyTorch's GELU.
   */
  public INDArray exactGelu(INDArray x) {
    return GraphCalls.compute("exactGelu", new Operation.ExactGelu(), Arrays.asList(x));
  }

  /**
   * Returns a new array of {@code x * sigmoid(1.702 * x)}, for each element. This approximates the
   * exact GELU: see "For NumPy users" in the manual.
   */
  public INDArray gelu(INDArray x) {
    return Engine.unary("gelu", UnaryOp.GELU, x);
  }

  /** Returns a new array of {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element. */
  public INDArray hardSigmoid(INDArray x) {
    return Engine.unary("hardSigmoid", UnaryOp.HARD_SIGMOID, x);
  }

  /** Returns a new array of {@code min(max(x, -1), 1)}, for each element. */
  public INDArray hardTanh(INDArray x) {
    return Engine.unary("hardTanh", UnaryOp.HARD_TANH, x);
  }

  /** Returns a new array of the slope of {@code min(max(x, -1), 1)}, at each element. */
  public INDArray hardTanhDerivative(INDArray x) {
    return GraphCalls.slope("hardTanhDerivative", new Operation.Unary(UnaryOp.HARD_TANH), x, null);
  }

  /**
   * Returns a new array of {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, along the
   * last axis.
   */
  public INDArray layerNorm(INDArray x, INDArray gain, @Nullable INDArray bias, double epsilon) {
    return GraphCalls.compute(
        "layerNorm",
        new Operation.LayerNorm(epsilon, Operands.given(bias)),
        Arrays.asList(Operands.present(2, x, gain, bias)));
  }

  /** Returns a new array of {@code x < 0 ? slope * x : x}, for each element. */
  public INDArray leakyRelu(INDArray x, double slope) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, slope);
  }

  /** Returns a new array of the slope of {@code x < 0 ? slope * x : x}, at each element. */
  public INDArray leakyReluDerivative(INDArray x, double slope) {
    return GraphCalls.slope(
        "leakyReluDerivative",
        new Operation.WithNumber(BinaryOp.LEAKY_RELU, slope, false),
        x,
        null);
  }

  /**
   * Returns a new array of the {@code activation} of {@code x weights + bias}. The weights are
   * {@code [inputs, outputs]}, and the last axis of {@code x} is the inputs.
   */
  public INDArray linear(
      INDArray x, INDArray weights, @Nullable INDArray bias, FusedActivation activation) {
    return GraphCalls.compute(
        "linear",
        new Operation.Linear(activation, Operands.given(bias)),
        Arrays.asList(Operands.present(2, x, weights, bias)));
  }

  /** Returns a new array of {@code log(sigmoid(x))}, for each element. */
  public INDArray logSigmoid(INDArray x) {
    return Engine.unary("logSigmoid", UnaryOp.LOG_SIGMOID, x);
  }

  /**
   * Returns a new array of the logarithm of the softmax along {@code dimension}. It is finite even
   * where the softmax underflows. {@code dimension} is -1.
   */
  public INDArray logSoftmax(INDArray x) {
    return GraphCalls.compute("logSoftmax", new Operation.LogSoftmax(-1), Arrays.asList(x));
  }

  /**
   * Returns a new array of the logarithm of the softmax along {@code dimension}. It is finite even
   * where the softmax underflows.
   */
  public INDArray logSoftmax(INDArray x, int dimension) {
    return GraphCalls.compute("logSoftmax", new Operation.LogSoftmax(dimension), Arrays.asList(x));
  }

  /** Returns a new array of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public INDArray mish(INDArray x) {
    return Engine.unary("mish", UnaryOp.MISH, x);
  }

  /**
   * Returns a new array of that attention for several heads, each with its projections {@code
   * [heads, projected, features]} of the three inputs. {@code mixing} is {@code [heads * projected
   * values, outputs]}.
   */
  public INDArray multiHeadDotProductAttention(
      INDArray queries,
      INDArray keys,
      INDArray values,
      INDArray queryWeights,
      INDArray keyWeights,
      INDArray valueWeights,
      INDArray mixing,
      @Nullable INDArray mask,
      boolean scaled) {
    return GraphCalls.compute(
        "multiHeadDotProductAttention",
        new Operation.MultiHeadDotProductAttention(scaled, Operands.given(mask)),
        Arrays.asList(Operands.present(7, queries, keys, values, queryWeights, keyWeights, valueWeights, mixing, mask)));
  }

  /**
   * Returns a new array of {@code x} with a border. {@code widths} has a row for each axis, of the
   * widths before and after it. {@code mode} is PadMode.CONSTANT.
   */
  public INDArray pad(INDArray x, INDArray widths, double constant) {
    return GraphCalls.compute(
        "pad", new Operation.Pad(PadMode.CONSTANT, constant), Arrays.asList(x, widths));
  }

  /**
   * Returns a new array of {@code x} with a border. {@code widths} has a row for each axis, of the
   * widths before and after it.
   */
  public INDArray pad(INDArray x, INDArray widths, PadMode mode, double constant) {
    return GraphCalls.compute("pad", new Operation.Pad(mode, constant), Arrays.asList(x, widths));
  }

  /**
   * Returns a new array of {@code x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2}, for
   * each element.
   */
  public INDArray preciseGelu(INDArray x) {
    return Engine.unary("preciseGelu", UnaryOp.PRECISE_GELU, x);
  }

  /**
   * Returns a new array of {@code x < 0 ? x * alpha : x}. {@code alpha} has an element for each of
   * one example's, but only one along {@code sharedAxes}.
   */
  public INDArray prelu(INDArray x, INDArray alpha, int... sharedAxes) {
    return GraphCalls.compute("prelu", new Operation.Prelu(sharedAxes), Arrays.asList(x, alpha));
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code cutoff}, or NaN if either is, for
   * each element. A tie's gradient goes to {@code cutoff}.
   */
  public INDArray relu(INDArray x, double cutoff) {
    return Engine.binary("relu", BinaryOp.MAX, x, Engine.wholeIfPossible(cutoff));
  }

  /** Returns a new array of {@code x / sqrt(mean(x^2) + epsilon) * gain}, along the last axis. */
  public INDArray rmsNorm(INDArray x, INDArray gain, double epsilon) {
    return GraphCalls.compute("rmsNorm", new Operation.RmsNorm(epsilon), Arrays.asList(x, gain));
  }

  /**
   * Returns a new array of the rotary embedding of {@code [..., positions, features]}, with
   * positions counted from {@code start}. Feature {@code i} of the first half and of the second are
   * turned together by {@code position / base^(2 i / features)}.
   */
  public INDArray rope(INDArray x, long start, double base) {
    return GraphCalls.compute("rope", new Operation.Rope(start, base), Arrays.asList(x));
  }

  /**
   * Returns a new array of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features. {@code scale} is Double.NaN.
   */
  public INDArray scaledDotProductAttention(
      INDArray queries, INDArray keys, INDArray values, @Nullable INDArray mask, boolean causal) {
    return GraphCalls.compute(
        "scaledDotProductAttention",
        new Operation.ScaledDotProductAttention(causal, Double.NaN, Operands.given(mask)),
        Arrays.asList(Operands.present(3, queries, keys, values, mask)));
  }

  /**
   * Returns a new array of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features.
   */
  public INDArray scaledDotProductAttention(
      INDArray queries,
      INDArray keys,
      INDArray values,
      @Nullable INDArray mask,
      boolean causal,
      double scale) {
    return GraphCalls.compute(
        "scaledDotProductAttention",
        new Operation.ScaledDotProductAttention(causal, scale, Operands.given(mask)),
        Arrays.asList(Operands.present(3, queries, keys, values, mask)));
  }

  /**
   * Returns a new array of {@code 1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))}, for each element.
   */
  public INDArray selu(INDArray x) {
    return Engine.unary("selu", UnaryOp.SELU, x);
  }

  /** Returns a new array of the logistic function, for each element. */
  public INDArray sigmoid(INDArray x) {
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x);
  }

  /**
   * Returns a new array of {@code exp(x)} scaled to add up to 1 along {@code dimension}. {@code
   * dimension} is -1.
   */
  public INDArray softmax(INDArray x) {
    return GraphCalls.compute("softmax", new Operation.Softmax(-1), Arrays.asList(x));
  }

  /** Returns a new array of {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
  public INDArray softmax(INDArray x, int dimension) {
    return GraphCalls.compute("softmax", new Operation.Softmax(dimension), Arrays.asList(x));
  }

  /**
   * Returns a new array of {@code gradient} taken back through {@code exp(x)} scaled to add up to 1
   * along {@code dimension}.
   */
  public INDArray softmaxDerivative(INDArray x, INDArray gradient, int dimension) {
    return GraphCalls.slope("softmaxDerivative", new Operation.Softmax(dimension), x, gradient);
  }

  /** Returns a new array of {@code log(1 + exp(x))}, for each element. */
  public INDArray softplus(INDArray x) {
    return Engine.unary("softplus", UnaryOp.SOFTPLUS, x);
  }

  /** Returns a new array of {@code x / (1 + abs(x))}, for each element. */
  public INDArray softsign(INDArray x) {
    return Engine.unary("softsign", UnaryOp.SOFTSIGN, x);
  }

  /** Returns a new array of the slope of {@code x / (1 + abs(x))}, at each element. */
  public INDArray softsignDerivative(INDArray x) {
    return GraphCalls.slope("softsignDerivative", new Operation.Unary(UnaryOp.SOFTSIGN), x, null);
  }

  /** Returns a new array of {@code x * sigmoid(x)}, for each element. */
  public INDArray swish(INDArray x) {
    return Engine.unary("swish", UnaryOp.SWISH, x);
  }

  /** Returns a new array of the hyperbolic tangent, for each element. */
  public INDArray tanh(INDArray x) {
    return Engine.unary("tanh", UnaryOp.TANH, x);
  }

  /** Returns a new array of {@code x <= threshold ? 0 : x}, for each element. */
  public INDArray thresholdedRelu(INDArray x, double threshold) {
    return Engine.binary("thresholdedRelu", BinaryOp.THRESHOLDED_RELU, x, threshold);
  }

  /**
   * Returns new arrays of the {@code k} largest elements along the last axis, descending, and their
   * LONG positions. They are in order whatever {@code sorted} is.
   */
  public INDArray[] topK(INDArray x, double k, boolean sorted) {
    return Results.all("topK", new Operation.TopK(k, sorted), Arrays.asList(x), 0);
  }
}
