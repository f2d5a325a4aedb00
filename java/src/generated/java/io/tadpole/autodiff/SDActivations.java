// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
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
}
