// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.nn.FusedActivation;
import io.tadpole.nn.PadMode;
import org.jspecify.annotations.Nullable;

/**
 * The activation functions of a graph. Call these through {@code SDNN}; this class only groups
 * them.
 */
public abstract sealed class SDActivations
    permits SDNN {
  final SameDiff graph;

  SDActivations(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns a new variable of {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where
   * those four lie along {@code axes} of {@code x}.
   */
  public SDVariable batchNorm(
      SDVariable x,
      SDVariable mean,
      SDVariable variance,
      SDVariable gamma,
      SDVariable beta,
      double epsilon,
      int... axes) {
    return batchNorm((String) null, x, mean, variance, gamma, beta, epsilon, axes);
  }

  /**
   * Returns a new variable of {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where
   * those four lie along {@code axes} of {@code x}. It is called {@code name}.
   */
  public SDVariable batchNorm(
      @Nullable String name,
      SDVariable x,
      SDVariable mean,
      SDVariable variance,
      SDVariable gamma,
      SDVariable beta,
      double epsilon,
      int... axes) {
    return graph.apply(
        name,
        new Node("batchNorm", new Operation.BatchNorm(epsilon, Node.copy("batchNorm", axes))),
        x,
        mean,
        variance,
        gamma,
        beta);
  }

  /**
   * Returns a new variable of pyTorch's batch normalisation of the channels along {@code axes}.
   * Training uses the batch's own statistics, and moves the running {@code mean} and {@code
   * variance} towards them by the fraction {@code momentum}. Inference uses the running ones.
   */
  public SDVariable batchNormLayer(
      SDVariable x,
      SDVariable mean,
      SDVariable variance,
      SDVariable gamma,
      SDVariable beta,
      double momentum,
      double epsilon,
      int... axes) {
    return batchNormLayer((String) null, x, mean, variance, gamma, beta, momentum, epsilon, axes);
  }

  /**
   * Returns a new variable of pyTorch's batch normalisation of the channels along {@code axes}.
   * Training uses the batch's own statistics, and moves the running {@code mean} and {@code
   * variance} towards them by the fraction {@code momentum}. Inference uses the running ones. It is
   * called {@code name}.
   */
  public SDVariable batchNormLayer(
      @Nullable String name,
      SDVariable x,
      SDVariable mean,
      SDVariable variance,
      SDVariable gamma,
      SDVariable beta,
      double momentum,
      double epsilon,
      int... axes) {
    return graph.apply(
        name,
        new Node("batchNormLayer", new Operation.BatchNormLayer(momentum, epsilon, Node.copy("batchNormLayer", axes))),
        x,
        mean,
        variance,
        gamma,
        beta);
  }

  /**
   * Returns a new variable of {@code x} scaled to the mean {@code beta} and the deviation {@code
   * gamma} in each channel, by the batch's own statistics. The channels lie along {@code axes}.
   */
  public SDVariable batchNormTraining(
      SDVariable x, SDVariable gamma, SDVariable beta, double epsilon, int... axes) {
    return batchNormTraining((String) null, x, gamma, beta, epsilon, axes);
  }

  /**
   * Returns a new variable of {@code x} scaled to the mean {@code beta} and the deviation {@code
   * gamma} in each channel, by the batch's own statistics. The channels lie along {@code axes}. It
   * is called {@code name}.
   */
  public SDVariable batchNormTraining(
      @Nullable String name,
      SDVariable x,
      SDVariable gamma,
      SDVariable beta,
      double epsilon,
      int... axes) {
    return graph.apply(
        name,
        new Node("batchNormTraining", new Operation.BatchNormTraining(epsilon, Node.copy("batchNormTraining", axes))),
        x,
        gamma,
        beta);
  }

  /** Returns a new variable of {@code relu(x)} and {@code relu(-x)}, joined along the last axis. */
  public SDVariable cReLU(SDVariable x) {
    return cReLU((String) null, x);
  }

  /**
   * Returns a new variable of {@code relu(x)} and {@code relu(-x)}, joined along the last axis. It
   * is called {@code name}.
   */
  public SDVariable cReLU(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("cReLU", new Operation.ConcatenatedRelu()), x);
  }

  /**
   * Returns a new variable of nD4J's attention, each operand {@code [batch, features, positions]}
   * or with heads after the batch. The mask is {@code [batch, keys]}, and hides those where it is
   * 0.
   */
  public SDVariable dotProductAttention(
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean scaled) {
    return dotProductAttention((String) null, queries, keys, values, mask, scaled);
  }

  /**
   * Returns a new variable of nD4J's attention, each operand {@code [batch, features, positions]}
   * or with heads after the batch. The mask is {@code [batch, keys]}, and hides those where it is
   * 0. It is called {@code name}.
   */
  public SDVariable dotProductAttention(
      @Nullable String name,
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean scaled) {
    return graph.apply(
        name,
        new Node("dotProductAttention", new Operation.DotProductAttention(scaled, Operands.given(mask))),
        Operands.present(3, queries, keys, values, mask));
  }

  /**
   * Returns a new variable of {@code x} with each element kept with the probability {@code keep},
   * and otherwise 0. Outside training it is {@code x * keep}, which has the same mean.
   */
  public SDVariable dropout(SDVariable x, double keep) {
    return dropout((String) null, x, keep);
  }

  /**
   * Returns a new variable of {@code x} with each element kept with the probability {@code keep},
   * and otherwise 0. Outside training it is {@code x * keep}, which has the same mean. It is called
   * {@code name}.
   */
  public SDVariable dropout(@Nullable String name, SDVariable x, double keep) {
    return graph.apply(name, new Node("dropout", new Operation.Dropout(keep, false)), x);
  }

  /**
   * Returns a new variable of {@code x / keep} with each element kept with the probability {@code
   * keep}, and otherwise 0. Outside training it is {@code x}. This is PyTorch's dropout with {@code
   * p = 1 - keep}.
   */
  public SDVariable dropoutInverted(SDVariable x, double keep) {
    return dropoutInverted((String) null, x, keep);
  }

  /**
   * Returns a new variable of {@code x / keep} with each element kept with the probability {@code
   * keep}, and otherwise 0. Outside training it is {@code x}. This is PyTorch's dropout with {@code
   * p = 1 - keep}. It is called {@code name}.
   */
  public SDVariable dropoutInverted(@Nullable String name, SDVariable x, double keep) {
    return graph.apply(name, new Node("dropoutInverted", new Operation.Dropout(keep, true)), x);
  }

  /** Returns a new variable of {@code x > 0 ? x : exp(x) - 1}, for each element. */
  public SDVariable elu(SDVariable x) {
    return elu((String) null, x);
  }

  /**
   * Returns a new variable of {@code x > 0 ? x : exp(x) - 1}, for each element. It is called {@code
   * name}.
   */
  public SDVariable elu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("elu", new Operation.Unary(UnaryOp.ELU)), x);
  }

  /** Returns a new variable of {@code x > 0 ? x : alpha * (exp(x) - 1)}, for each element. */
  public SDVariable elu(SDVariable x, double alpha) {
    return elu((String) null, x, alpha);
  }

  /**
   * Returns a new variable of {@code x > 0 ? x : alpha * (exp(x) - 1)}, for each element. It is
   * called {@code name}.
   */
  public SDVariable elu(@Nullable String name, SDVariable x, double alpha) {
    return graph.apply(
        name, new Node("elu", new Operation.WithNumber(BinaryOp.SCALED_ELU, alpha, false)), x);
  }

  /**
   * Returns a new variable of the row of {@code table} for each of {@code ids}, along one more
   * axis.
   */
  public SDVariable embedding(SDVariable table, SDVariable ids) {
    return embedding((String) null, table, ids);
  }

  /**
   * Returns a new variable of the row of {@code table} for each of {@code ids}, along one more
   * axis. It is called {@code name}.
   */
  public SDVariable embedding(@Nullable String name, SDVariable table, SDVariable ids) {
    return graph.apply(name, new Node("embedding", new Operation.Embedding()), table, ids);
  }

  /**
   * Returns a new variable of {@code x} times the normal distribution's probability below it:
   * PyTorch's GELU.
   */
  public SDVariable exactGelu(SDVariable x) {
    return exactGelu((String) null, x);
  }

  /**
   * Returns a new variable of {@code x} times the normal distribution's probability below it:
   * PyTorch's GELU. It is called {@code name}.
   */
  public SDVariable exactGelu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("exactGelu", new Operation.ExactGelu()), x);
  }

  /**
   * Returns a new variable of {@code x * sigmoid(1.702 * x)}, for each element. This approximates
   * the exact GELU: see "For NumPy users" in the manual.
   */
  public SDVariable gelu(SDVariable x) {
    return gelu((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * sigmoid(1.702 * x)}, for each element. This approximates
   * the exact GELU: see "For NumPy users" in the manual. It is called {@code name}.
   */
  public SDVariable gelu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("gelu", new Operation.Unary(UnaryOp.GELU)).called("mul"), x);
  }

  /** Returns a new variable of {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element. */
  public SDVariable hardSigmoid(SDVariable x) {
    return hardSigmoid((String) null, x);
  }

  /**
   * Returns a new variable of {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element. It is called
   * {@code name}.
   */
  public SDVariable hardSigmoid(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("hardSigmoid", new Operation.Unary(UnaryOp.HARD_SIGMOID)), x);
  }

  /** Returns a new variable of {@code min(max(x, -1), 1)}, for each element. */
  public SDVariable hardTanh(SDVariable x) {
    return hardTanh((String) null, x);
  }

  /**
   * Returns a new variable of {@code min(max(x, -1), 1)}, for each element. It is called {@code
   * name}.
   */
  public SDVariable hardTanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("hardTanh", new Operation.Unary(UnaryOp.HARD_TANH)), x);
  }

  /**
   * Returns a new variable of {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, along
   * the last axis.
   */
  public SDVariable layerNorm(
      SDVariable x, SDVariable gain, @Nullable SDVariable bias, double epsilon) {
    return layerNorm((String) null, x, gain, bias, epsilon);
  }

  /**
   * Returns a new variable of {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, along
   * the last axis. It is called {@code name}.
   */
  public SDVariable layerNorm(
      @Nullable String name,
      SDVariable x,
      SDVariable gain,
      @Nullable SDVariable bias,
      double epsilon) {
    return graph.apply(
        name,
        new Node("layerNorm", new Operation.LayerNorm(epsilon, Operands.given(bias))),
        Operands.present(2, x, gain, bias));
  }

  /** Returns a new variable of {@code x < 0 ? slope * x : x}, for each element. */
  public SDVariable leakyRelu(SDVariable x, double slope) {
    return leakyRelu((String) null, x, slope);
  }

  /**
   * Returns a new variable of {@code x < 0 ? slope * x : x}, for each element. It is called {@code
   * name}.
   */
  public SDVariable leakyRelu(@Nullable String name, SDVariable x, double slope) {
    return graph.apply(
        name,
        new Node("leakyRelu", new Operation.WithNumber(BinaryOp.LEAKY_RELU, slope, false)),
        x);
  }

  /**
   * Returns a new variable of the {@code activation} of {@code x weights + bias}. The weights are
   * {@code [inputs, outputs]}, and the last axis of {@code x} is the inputs.
   */
  public SDVariable linear(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, FusedActivation activation) {
    return linear((String) null, x, weights, bias, activation);
  }

  /**
   * Returns a new variable of the {@code activation} of {@code x weights + bias}. The weights are
   * {@code [inputs, outputs]}, and the last axis of {@code x} is the inputs. It is called {@code
   * name}.
   */
  public SDVariable linear(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      FusedActivation activation) {
    return graph.apply(
        name,
        new Node("linear", new Operation.Linear(activation, Operands.given(bias))),
        Operands.present(2, x, weights, bias));
  }

  /** Returns a new variable of {@code log(sigmoid(x))}, for each element. */
  public SDVariable logSigmoid(SDVariable x) {
    return logSigmoid((String) null, x);
  }

  /**
   * Returns a new variable of {@code log(sigmoid(x))}, for each element. It is called {@code name}.
   */
  public SDVariable logSigmoid(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("logSigmoid", new Operation.Unary(UnaryOp.LOG_SIGMOID)).called("neg"), x);
  }

  /**
   * Returns a new variable of the logarithm of the softmax along {@code dimension}. It is finite
   * even where the softmax underflows. {@code dimension} is -1.
   */
  public SDVariable logSoftmax(SDVariable x) {
    return logSoftmax((String) null, x);
  }

  /**
   * Returns a new variable of the logarithm of the softmax along {@code dimension}. It is finite
   * even where the softmax underflows. {@code dimension} is -1. It is called {@code name}.
   */
  public SDVariable logSoftmax(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("logSoftmax", new Operation.LogSoftmax(-1)), x);
  }

  /**
   * Returns a new variable of the logarithm of the softmax along {@code dimension}. It is finite
   * even where the softmax underflows.
   */
  public SDVariable logSoftmax(SDVariable x, int dimension) {
    return logSoftmax((String) null, x, dimension);
  }

  /**
   * Returns a new variable of the logarithm of the softmax along {@code dimension}. It is finite
   * even where the softmax underflows. It is called {@code name}.
   */
  public SDVariable logSoftmax(@Nullable String name, SDVariable x, int dimension) {
    return graph.apply(name, new Node("logSoftmax", new Operation.LogSoftmax(dimension)), x);
  }

  /** Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public SDVariable mish(SDVariable x) {
    return mish((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * tanh(log(1 + exp(x)))}, for each element. It is called
   * {@code name}.
   */
  public SDVariable mish(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("mish", new Operation.Unary(UnaryOp.MISH)), x);
  }

  /**
   * Returns a new variable of that attention for several heads, each with its projections {@code
   * [heads, projected, features]} of the three inputs. {@code mixing} is {@code [heads * projected
   * values, outputs]}.
   */
  public SDVariable multiHeadDotProductAttention(
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      SDVariable queryWeights,
      SDVariable keyWeights,
      SDVariable valueWeights,
      SDVariable mixing,
      @Nullable SDVariable mask,
      boolean scaled) {
    return multiHeadDotProductAttention(
        (String) null,
        queries,
        keys,
        values,
        queryWeights,
        keyWeights,
        valueWeights,
        mixing,
        mask,
        scaled);
  }

  /**
   * Returns a new variable of that attention for several heads, each with its projections {@code
   * [heads, projected, features]} of the three inputs. {@code mixing} is {@code [heads * projected
   * values, outputs]}. It is called {@code name}.
   */
  public SDVariable multiHeadDotProductAttention(
      @Nullable String name,
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      SDVariable queryWeights,
      SDVariable keyWeights,
      SDVariable valueWeights,
      SDVariable mixing,
      @Nullable SDVariable mask,
      boolean scaled) {
    return graph.apply(
        name,
        new Node("multiHeadDotProductAttention", new Operation.MultiHeadDotProductAttention(scaled, Operands.given(mask))),
        Operands.present(7, queries, keys, values, queryWeights, keyWeights, valueWeights, mixing, mask));
  }

  /**
   * Returns a new variable of {@code x} with a border. {@code widths} has a row for each axis, of
   * the widths before and after it. {@code mode} is PadMode.CONSTANT.
   */
  public SDVariable pad(SDVariable x, SDVariable widths, double constant) {
    return pad((String) null, x, widths, constant);
  }

  /**
   * Returns a new variable of {@code x} with a border. {@code widths} has a row for each axis, of
   * the widths before and after it. {@code mode} is PadMode.CONSTANT. It is called {@code name}.
   */
  public SDVariable pad(@Nullable String name, SDVariable x, SDVariable widths, double constant) {
    return graph.apply(
        name, new Node("pad", new Operation.Pad(PadMode.CONSTANT, constant)), x, widths);
  }

  /**
   * Returns a new variable of {@code x} with a border. {@code widths} has a row for each axis, of
   * the widths before and after it.
   */
  public SDVariable pad(SDVariable x, SDVariable widths, PadMode mode, double constant) {
    return pad((String) null, x, widths, mode, constant);
  }

  /**
   * Returns a new variable of {@code x} with a border. {@code widths} has a row for each axis, of
   * the widths before and after it. It is called {@code name}.
   */
  public SDVariable pad(
      @Nullable String name, SDVariable x, SDVariable widths, PadMode mode, double constant) {
    return graph.apply(name, new Node("pad", new Operation.Pad(mode, constant)), x, widths);
  }

  /**
   * Returns a new variable of {@code x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2}, for
   * each element.
   */
  public SDVariable preciseGelu(SDVariable x) {
    return preciseGelu((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2}, for
   * each element. It is called {@code name}.
   */
  public SDVariable preciseGelu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("preciseGelu", new Operation.Unary(UnaryOp.PRECISE_GELU)), x);
  }

  /**
   * Returns a new variable of {@code x < 0 ? x * alpha : x}. {@code alpha} has an element for each
   * of one example's, but only one along {@code sharedAxes}.
   */
  public SDVariable prelu(SDVariable x, SDVariable alpha, int... sharedAxes) {
    return prelu((String) null, x, alpha, sharedAxes);
  }

  /**
   * Returns a new variable of {@code x < 0 ? x * alpha : x}. {@code alpha} has an element for each
   * of one example's, but only one along {@code sharedAxes}. It is called {@code name}.
   */
  public SDVariable prelu(
      @Nullable String name, SDVariable x, SDVariable alpha, int... sharedAxes) {
    return graph.apply(
        name, new Node("prelu", new Operation.Prelu(Node.copy("prelu", sharedAxes))), x, alpha);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code cutoff}, or NaN if either is, for
   * each element. A tie's gradient goes to {@code cutoff}.
   */
  public SDVariable relu(SDVariable x, double cutoff) {
    return relu((String) null, x, cutoff);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code cutoff}, or NaN if either is, for
   * each element. A tie's gradient goes to {@code cutoff}. It is called {@code name}.
   */
  public SDVariable relu(@Nullable String name, SDVariable x, double cutoff) {
    return graph.apply(
        name, new Node("relu", new Operation.WithNumber(BinaryOp.MAX, cutoff, false)), x);
  }

  /** Returns a new variable of the elements limited to {@code low} and 6. */
  public SDVariable relu6(SDVariable x, double low) {
    return relu6((String) null, x, low);
  }

  /**
   * Returns a new variable of the elements limited to {@code low} and 6. It is called {@code name}.
   */
  public SDVariable relu6(@Nullable String name, SDVariable x, double low) {
    return graph.apply(name, new Node("relu6", new Operation.ClipByValue(low, 6)), x);
  }

  /**
   * Returns a new variable of {@code x / sqrt(mean(x^2) + epsilon) * gain}, along the last axis.
   */
  public SDVariable rmsNorm(SDVariable x, SDVariable gain, double epsilon) {
    return rmsNorm((String) null, x, gain, epsilon);
  }

  /**
   * Returns a new variable of {@code x / sqrt(mean(x^2) + epsilon) * gain}, along the last axis. It
   * is called {@code name}.
   */
  public SDVariable rmsNorm(@Nullable String name, SDVariable x, SDVariable gain, double epsilon) {
    return graph.apply(name, new Node("rmsNorm", new Operation.RmsNorm(epsilon)), x, gain);
  }

  /**
   * Returns a new variable of the rotary embedding of {@code [..., positions, features]}, with
   * positions counted from {@code start}. Feature {@code i} of the first half and of the second are
   * turned together by {@code position / base^(2 i / features)}.
   */
  public SDVariable rope(SDVariable x, long start, double base) {
    return rope((String) null, x, start, base);
  }

  /**
   * Returns a new variable of the rotary embedding of {@code [..., positions, features]}, with
   * positions counted from {@code start}. Feature {@code i} of the first half and of the second are
   * turned together by {@code position / base^(2 i / features)}. It is called {@code name}.
   */
  public SDVariable rope(@Nullable String name, SDVariable x, long start, double base) {
    return graph.apply(name, new Node("rope", new Operation.Rope(start, base)), x);
  }

  /**
   * Returns a new variable of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features. {@code scale} is Double.NaN.
   */
  public SDVariable scaledDotProductAttention(
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean causal) {
    return scaledDotProductAttention((String) null, queries, keys, values, mask, causal);
  }

  /**
   * Returns a new variable of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features. {@code scale} is Double.NaN. It is
   * called {@code name}.
   */
  public SDVariable scaledDotProductAttention(
      @Nullable String name,
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean causal) {
    return graph.apply(
        name,
        new Node("scaledDotProductAttention", new Operation.ScaledDotProductAttention(causal, Double.NaN, Operands.given(mask))),
        Operands.present(3, queries, keys, values, mask));
  }

  /**
   * Returns a new variable of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features.
   */
  public SDVariable scaledDotProductAttention(
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean causal,
      double scale) {
    return scaledDotProductAttention((String) null, queries, keys, values, mask, causal, scale);
  }

  /**
   * Returns a new variable of {@code softmax(scale * queries keys^T + mask) values}, each operand
   * {@code [batch, heads, positions, features]}. Several heads of queries may share one of keys. A
   * mask that is not of floating-point numbers hides the keys where it is 0. If it is {@code
   * causal}, the queries are the last of the keys' positions, and see no later one. A {@code scale}
   * of NaN is one over the root of the number of features. It is called {@code name}.
   */
  public SDVariable scaledDotProductAttention(
      @Nullable String name,
      SDVariable queries,
      SDVariable keys,
      SDVariable values,
      @Nullable SDVariable mask,
      boolean causal,
      double scale) {
    return graph.apply(
        name,
        new Node("scaledDotProductAttention", new Operation.ScaledDotProductAttention(causal, scale, Operands.given(mask))),
        Operands.present(3, queries, keys, values, mask));
  }

  /**
   * Returns a new variable of {@code 1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))}, for each
   * element.
   */
  public SDVariable selu(SDVariable x) {
    return selu((String) null, x);
  }

  /**
   * Returns a new variable of {@code 1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))}, for each
   * element. It is called {@code name}.
   */
  public SDVariable selu(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("selu", new Operation.Unary(UnaryOp.SELU)), x);
  }

  /** Returns a new variable of the logistic function, for each element. */
  public SDVariable sigmoid(SDVariable x) {
    return sigmoid((String) null, x);
  }

  /**
   * Returns a new variable of the logistic function, for each element. It is called {@code name}.
   */
  public SDVariable sigmoid(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("sigmoid", new Operation.Unary(UnaryOp.SIGMOID)), x);
  }

  /**
   * Returns a new variable of {@code exp(x)} scaled to add up to 1 along {@code dimension}. {@code
   * dimension} is -1.
   */
  public SDVariable softmax(SDVariable x) {
    return softmax((String) null, x);
  }

  /**
   * Returns a new variable of {@code exp(x)} scaled to add up to 1 along {@code dimension}. {@code
   * dimension} is -1. It is called {@code name}.
   */
  public SDVariable softmax(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("softmax", new Operation.Softmax(-1)), x);
  }

  /** Returns a new variable of {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
  public SDVariable softmax(SDVariable x, int dimension) {
    return softmax((String) null, x, dimension);
  }

  /**
   * Returns a new variable of {@code exp(x)} scaled to add up to 1 along {@code dimension}. It is
   * called {@code name}.
   */
  public SDVariable softmax(@Nullable String name, SDVariable x, int dimension) {
    return graph.apply(name, new Node("softmax", new Operation.Softmax(dimension)), x);
  }

  /** Returns a new variable of {@code log(1 + exp(x))}, for each element. */
  public SDVariable softplus(SDVariable x) {
    return softplus((String) null, x);
  }

  /**
   * Returns a new variable of {@code log(1 + exp(x))}, for each element. It is called {@code name}.
   */
  public SDVariable softplus(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("softplus", new Operation.Unary(UnaryOp.SOFTPLUS)), x);
  }

  /** Returns a new variable of {@code x / (1 + abs(x))}, for each element. */
  public SDVariable softsign(SDVariable x) {
    return softsign((String) null, x);
  }

  /**
   * Returns a new variable of {@code x / (1 + abs(x))}, for each element. It is called {@code
   * name}.
   */
  public SDVariable softsign(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("softsign", new Operation.Unary(UnaryOp.SOFTSIGN)), x);
  }

  /** Returns a new variable of {@code x * sigmoid(x)}, for each element. */
  public SDVariable swish(SDVariable x) {
    return swish((String) null, x);
  }

  /**
   * Returns a new variable of {@code x * sigmoid(x)}, for each element. It is called {@code name}.
   */
  public SDVariable swish(@Nullable String name, SDVariable x) {
    return graph.apply(
        name, new Node("swish", new Operation.Unary(UnaryOp.SWISH)).called("mul"), x);
  }

  /** Returns a new variable of the hyperbolic tangent, for each element. */
  public SDVariable tanh(SDVariable x) {
    return tanh((String) null, x);
  }

  /**
   * Returns a new variable of the hyperbolic tangent, for each element. It is called {@code name}.
   */
  public SDVariable tanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, new Node("tanh", new Operation.Unary(UnaryOp.TANH)), x);
  }

  /** Returns a new variable of {@code x <= threshold ? 0 : x}, for each element. */
  public SDVariable thresholdedRelu(SDVariable x, double threshold) {
    return thresholdedRelu((String) null, x, threshold);
  }

  /**
   * Returns a new variable of {@code x <= threshold ? 0 : x}, for each element. It is called {@code
   * name}.
   */
  public SDVariable thresholdedRelu(@Nullable String name, SDVariable x, double threshold) {
    return graph.apply(
        name,
        new Node("thresholdedRelu", new Operation.WithNumber(BinaryOp.THRESHOLDED_RELU, threshold, false)),
        x);
  }

  /**
   * Returns new variables of the {@code k} largest elements along the last axis, descending, and
   * their LONG positions. They are in order whatever {@code sorted} is.
   */
  public SDVariable[] topK(SDVariable x, double k, boolean sorted) {
    return topK((String[]) null, x, k, sorted);
  }

  /**
   * Returns new variables of the {@code k} largest elements along the last axis, descending, and
   * their LONG positions. They are in order whatever {@code sorted} is. {@code name} has a name for
   * each.
   */
  public SDVariable[] topK(String @Nullable [] name, SDVariable x, double k, boolean sorted) {
    return graph.applyAll(name, new Node("topK", new Operation.TopK(k, sorted)), x);
  }
}
