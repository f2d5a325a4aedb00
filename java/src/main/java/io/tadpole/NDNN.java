package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.BinaryOp;
import io.tadpole.internal.FormulaCommand;
import io.tadpole.internal.UnaryOp;

/** The functions of {@link Nd4j#nn()}: activations and layers. None changes its operands. */
public final class NDNN {
  /** Makes a namespace like that of {@link Nd4j#nn()}. It has no state. */
  public NDNN() {}

  /** Returns a new array of {@code max(x, cutoff)} for each element. */
  public INDArray relu(INDArray x, double cutoff) {
    return Engine.binary("relu", BinaryOp.MAX, x, Engine.wholeIfPossible(cutoff));
  }

  /** Returns a new array of {@code min(max(x, cutoff), 6)} for each element. */
  public INDArray relu6(INDArray x, double cutoff) {
    return BRIDGE.array("relu6", FormulaCommand.CLIP, x, Engine.wholeIfPossible(cutoff), 6);
  }

  /** Returns a new array of {@code x < 0 ? slope * x : x} for each element. */
  public INDArray leakyRelu(INDArray x, double slope) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, slope);
  }

  /** Returns a new array of {@code x >= 0 ? 1 : slope} for each element. */
  public INDArray leakyReluDerivative(INDArray x, double slope) {
    return Engine.binary("leakyReluDerivative", BinaryOp.LEAKY_RELU_DERIVATIVE, x, slope);
  }

  /** Returns a new array of {@code x > 0 ? x : exp(x) - 1} for each element. */
  public INDArray elu(INDArray x) {
    return Engine.unary("elu", UnaryOp.ELU, x);
  }

  /**
   * Returns a new array of {@code 1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))} for each element.
   */
  public INDArray selu(INDArray x) {
    return Engine.unary("selu", UnaryOp.SELU, x);
  }

  /** Returns a new array of {@code x * sigmoid(1.702 * x)} for each element. */
  public INDArray gelu(INDArray x) {
    return Engine.unary("gelu", UnaryOp.GELU, x);
  }

  /**
   * Returns a new array of {@code x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2} for each
   * element.
   */
  public INDArray preciseGelu(INDArray x) {
    return Engine.unary("preciseGelu", UnaryOp.PRECISE_GELU, x);
  }

  /** Returns a new array of {@code x * sigmoid(x)} for each element. */
  public INDArray swish(INDArray x) {
    return Engine.unary("swish", UnaryOp.SWISH, x);
  }

  /** Returns a new array of the logistic function of each element. */
  public INDArray sigmoid(INDArray x) {
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x);
  }

  /** Returns a new array of {@code log(sigmoid(x))} for each element. */
  public INDArray logSigmoid(INDArray x) {
    return Engine.unary("logSigmoid", UnaryOp.LOG_SIGMOID, x);
  }

  /** Returns a new array of {@code min(max(0.2 * x + 0.5, 0), 1)} for each element. */
  public INDArray hardSigmoid(INDArray x) {
    return Engine.unary("hardSigmoid", UnaryOp.HARD_SIGMOID, x);
  }

  /** Returns a new array of the hyperbolic tangent of each element. */
  public INDArray tanh(INDArray x) {
    return Engine.unary("tanh", UnaryOp.TANH, x);
  }

  /** Returns a new array of {@code min(max(x, -1), 1)} for each element. */
  public INDArray hardTanh(INDArray x) {
    return Engine.unary("hardTanh", UnaryOp.HARD_TANH, x);
  }

  /** Returns a new array of {@code abs(x) <= 1 ? 1 : 0} for each element. */
  public INDArray hardTanhDerivative(INDArray x) {
    return Engine.unary("hardTanhDerivative", UnaryOp.HARD_TANH_DERIVATIVE, x);
  }

  /** Returns a new array of {@code log(1 + exp(x))} for each element. */
  public INDArray softplus(INDArray x) {
    return Engine.unary("softplus", UnaryOp.SOFTPLUS, x);
  }

  /** Returns a new array of {@code x / (1 + abs(x))} for each element. */
  public INDArray softsign(INDArray x) {
    return Engine.unary("softsign", UnaryOp.SOFTSIGN, x);
  }

  /** Returns a new array of {@code 1 / (1 + abs(x))^2} for each element. */
  public INDArray softsignDerivative(INDArray x) {
    return Engine.unary("softsignDerivative", UnaryOp.SOFTSIGN_DERIVATIVE, x);
  }

  /**
   * Returns a new array of {@code gradient} times the slope of the logistic function at {@code x}.
   */
  public INDArray sigmoidDerivative(INDArray x, INDArray gradient) {
    return Engine.binary(
        "sigmoidDerivative", BinaryOp.MUL, Transforms.sigmoidDerivative(x), gradient);
  }

  /**
   * Returns a new array of {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where
   * those four arrays lie along {@code axes} of {@code x}.
   */
  public INDArray batchNorm(
      INDArray x,
      INDArray mean,
      INDArray variance,
      INDArray gamma,
      INDArray beta,
      double epsilon,
      int... axes) {
    return BRIDGE.array(
        "batchNorm", FormulaCommand.BATCH_NORM, x, mean, variance, gamma, beta, epsilon, axes);
  }
}
