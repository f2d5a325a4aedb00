// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;

/**
 * The backward steps of the activation functions, for programs that work out their gradients by
 * hand. {@code gradient} is the loss's gradient for the function's result, and each method returns
 * that for {@code x}. A graph uses the same formulas.
 */
public final class Derivatives {
  private Derivatives() {}

  /** Returns a new array of {@code gradient} times the slope of the cube. */
  public static INDArray cube(INDArray x, INDArray gradient) {
    return GraphCalls.slope("cube", new Operation.Unary(UnaryOp.CUBE), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code x > 0 ? x : alpha * (exp(x) -
   * 1)}.
   */
  public static INDArray elu(INDArray x, double alpha, INDArray gradient) {
    return GraphCalls.slope(
        "elu", new Operation.WithNumber(BinaryOp.SCALED_ELU, alpha, false), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code x * sigmoid(1.702 * x)}. This
   * approximates the exact GELU: see "For NumPy users" in the manual.
   */
  public static INDArray gelu(INDArray x, INDArray gradient) {
    return GraphCalls.slope("gelu", new Operation.Unary(UnaryOp.GELU), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code min(max(0.2 * x + 0.5, 0),
   * 1)}.
   */
  public static INDArray hardSigmoid(INDArray x, INDArray gradient) {
    return GraphCalls.slope("hardSigmoid", new Operation.Unary(UnaryOp.HARD_SIGMOID), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code min(max(x, -1), 1)}. */
  public static INDArray hardTanh(INDArray x, INDArray gradient) {
    return GraphCalls.slope("hardTanh", new Operation.Unary(UnaryOp.HARD_TANH), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code x < 0 ? slope * x : x}. */
  public static INDArray leakyRelu(INDArray x, double slope, INDArray gradient) {
    return GraphCalls.slope(
        "leakyRelu", new Operation.WithNumber(BinaryOp.LEAKY_RELU, slope, false), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code x * tanh(log(1 + exp(x)))}.
   */
  public static INDArray mish(INDArray x, INDArray gradient) {
    return GraphCalls.slope("mish", new Operation.Unary(UnaryOp.MISH), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code x * (1 + tanh(sqrt(2 / pi) *
   * (x + 0.044715 * x^3))) / 2}.
   */
  public static INDArray preciseGelu(INDArray x, INDArray gradient) {
    return GraphCalls.slope("preciseGelu", new Operation.Unary(UnaryOp.PRECISE_GELU), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code max(tanh(x), 0)}. */
  public static INDArray rectifiedTanh(INDArray x, INDArray gradient) {
    return GraphCalls.slope(
        "rectifiedTanh", new Operation.Unary(UnaryOp.RECTIFIED_TANH), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code max(x, 0)}. */
  public static INDArray relu(INDArray x, INDArray gradient) {
    return GraphCalls.slope("relu", new Operation.Unary(UnaryOp.RELU), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code min(max(x, 0), 6)}. */
  public static INDArray relu6(INDArray x, INDArray gradient) {
    return GraphCalls.slope("relu6", new Operation.Unary(UnaryOp.RELU6), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of {@code 1.0507 * (x > 0 ? x : 1.6733
   * * (exp(x) - 1))}.
   */
  public static INDArray selu(INDArray x, INDArray gradient) {
    return GraphCalls.slope("selu", new Operation.Unary(UnaryOp.SELU), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of the logistic function. */
  public static INDArray sigmoid(INDArray x, INDArray gradient) {
    return GraphCalls.slope("sigmoid", new Operation.Unary(UnaryOp.SIGMOID), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} taken back through {@code exp(x)} scaled to add up to 1
   * along {@code dimension}. {@code dimension} is -1.
   */
  public static INDArray softmax(INDArray x, INDArray gradient) {
    return GraphCalls.slope("softmax", new Operation.Softmax(-1), x, gradient);
  }

  /**
   * Returns a new array of {@code gradient} taken back through {@code exp(x)} scaled to add up to 1
   * along {@code dimension}.
   */
  public static INDArray softmax(INDArray x, int dimension, INDArray gradient) {
    return GraphCalls.slope("softmax", new Operation.Softmax(dimension), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code log(1 + exp(x))}. */
  public static INDArray softplus(INDArray x, INDArray gradient) {
    return GraphCalls.slope("softplus", new Operation.Unary(UnaryOp.SOFTPLUS), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code x / (1 + abs(x))}. */
  public static INDArray softsign(INDArray x, INDArray gradient) {
    return GraphCalls.slope("softsign", new Operation.Unary(UnaryOp.SOFTSIGN), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code x * sigmoid(x)}. */
  public static INDArray swish(INDArray x, INDArray gradient) {
    return GraphCalls.slope("swish", new Operation.Unary(UnaryOp.SWISH), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of the hyperbolic tangent. */
  public static INDArray tanh(INDArray x, INDArray gradient) {
    return GraphCalls.slope("tanh", new Operation.Unary(UnaryOp.TANH), x, gradient);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code x <= threshold ? 0 : x}. */
  public static INDArray thresholdedRelu(INDArray x, double threshold, INDArray gradient) {
    return GraphCalls.slope(
        "thresholdedRelu",
        new Operation.WithNumber(BinaryOp.THRESHOLDED_RELU, threshold, false),
        x,
        gradient);
  }
}
