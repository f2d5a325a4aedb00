// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import java.util.Arrays;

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

  /** Returns a new array of {@code x > 0 ? x : exp(x) - 1}, for each element. */
  public INDArray elu(INDArray x) {
    return Engine.unary("elu", UnaryOp.ELU, x);
  }

  /** Returns a new array of {@code x > 0 ? x : alpha * (exp(x) - 1)}, for each element. */
  public INDArray elu(INDArray x, double alpha) {
    return Engine.binary("elu", BinaryOp.SCALED_ELU, x, alpha);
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
   * Returns a new array of {@code x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2}, for
   * each element.
   */
  public INDArray preciseGelu(INDArray x) {
    return Engine.unary("preciseGelu", UnaryOp.PRECISE_GELU, x);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code cutoff}, or NaN if either is, for
   * each element. A tie's gradient goes to {@code cutoff}.
   */
  public INDArray relu(INDArray x, double cutoff) {
    return Engine.binary("relu", BinaryOp.MAX, x, Engine.wholeIfPossible(cutoff));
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
}
