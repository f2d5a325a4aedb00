package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.UnaryOp;

/**
 * The activation functions of neural networks, and their derivatives. {@link NDNN} has more. Call
 * these through {@link Transforms}; this class only groups them.
 */
public abstract sealed class ActivationTransforms extends PairwiseTransforms
    permits TrigonometricTransforms {
  ActivationTransforms() {}

  /** Returns a new array of the logistic function of each element. */
  public static INDArray sigmoid(INDArray x) {
    return sigmoid(x, true);
  }

  /**
   * Returns the logistic function of each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray sigmoid(INDArray x, boolean dup) {
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x, dup);
  }

  /** Returns a new array of {@code sigmoid(x) * (1 - sigmoid(x))} for each element. */
  public static INDArray sigmoidDerivative(INDArray x) {
    return sigmoidDerivative(x, true);
  }

  /**
   * Returns {@code sigmoid(x) * (1 - sigmoid(x))} for each element: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray sigmoidDerivative(INDArray x, boolean dup) {
    return Engine.unary("sigmoidDerivative", UnaryOp.SIGMOID_DERIVATIVE, x, dup);
  }

  /** Returns a new array of {@code max(x, 0)} for each element. */
  public static INDArray relu(INDArray x) {
    return relu(x, true);
  }

  /**
   * Returns {@code max(x, 0)} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray relu(INDArray x, boolean dup) {
    return Engine.unary("relu", UnaryOp.RELU, x, dup);
  }

  /** Returns a new array of {@code min(max(x, 0), 6)} for each element. */
  public static INDArray relu6(INDArray x) {
    return relu6(x, true);
  }

  /**
   * Returns {@code min(max(x, 0), 6)} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray relu6(INDArray x, boolean dup) {
    return Engine.unary("relu6", UnaryOp.RELU6, x, dup);
  }

  /** Returns a new array of {@code x < 0 ? 0.01 * x : x} for each element. */
  public static INDArray leakyRelu(INDArray x) {
    return leakyRelu(x, true);
  }

  /**
   * Returns {@code x < 0 ? 0.01 * x : x} for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray leakyRelu(INDArray x, boolean dup) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, 0.01, dup);
  }

  /** Returns a new array of {@code x < 0 ? slope * x : x} for each element. */
  public static INDArray leakyRelu(INDArray x, double slope) {
    return leakyRelu(x, slope, true);
  }

  /**
   * Returns {@code x < 0 ? slope * x : x} for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray leakyRelu(INDArray x, double slope, boolean dup) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, slope, dup);
  }

  /** Returns a new array of {@code x >= 0 ? 1 : slope} for each element. */
  public static INDArray leakyReluDerivative(INDArray x, double slope) {
    return leakyReluDerivative(x, slope, true);
  }

  /**
   * Returns {@code x >= 0 ? 1 : slope} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray leakyReluDerivative(INDArray x, double slope, boolean dup) {
    return Engine.binary("leakyReluDerivative", BinaryOp.LEAKY_RELU_DERIVATIVE, x, slope, dup);
  }

  /** Returns a new array of {@code x > 0 ? x : exp(x) - 1} for each element. */
  public static INDArray elu(INDArray x) {
    return elu(x, true);
  }

  /**
   * Returns {@code x > 0 ? x : exp(x) - 1} for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray elu(INDArray x, boolean dup) {
    return Engine.unary("elu", UnaryOp.ELU, x, dup);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code elu} at {@code x}. */
  public static INDArray eluDerivative(INDArray x, INDArray gradient) {
    return eluDerivative(x, gradient, true);
  }

  /**
   * Returns {@code gradient} times the slope of {@code elu} at {@code x}: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray eluDerivative(INDArray x, INDArray gradient, boolean dup) {
    return Engine.binary("eluDerivative", BinaryOp.ELU_DERIVATIVE, x, gradient, dup);
  }

  /** Returns a new array of {@code log(1 + exp(x))} for each element. */
  public static INDArray softPlus(INDArray x) {
    return softPlus(x, true);
  }

  /**
   * Returns {@code log(1 + exp(x))} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray softPlus(INDArray x, boolean dup) {
    return Engine.unary("softPlus", UnaryOp.SOFTPLUS, x, dup);
  }

  /** Returns a new array of {@code x / (1 + abs(x))} for each element. */
  public static INDArray softsign(INDArray x) {
    return softsign(x, true);
  }

  /**
   * Returns {@code x / (1 + abs(x))} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray softsign(INDArray x, boolean dup) {
    return Engine.unary("softsign", UnaryOp.SOFTSIGN, x, dup);
  }

  /** Returns a new array of {@code 1 / (1 + abs(x))^2} for each element. */
  public static INDArray softsignDerivative(INDArray x) {
    return softsignDerivative(x, true);
  }

  /**
   * Returns {@code 1 / (1 + abs(x))^2} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray softsignDerivative(INDArray x, boolean dup) {
    return Engine.unary("softsignDerivative", UnaryOp.SOFTSIGN_DERIVATIVE, x, dup);
  }

  /** Returns a new array of {@code min(max(x, -1), 1)} for each element. */
  public static INDArray hardTanh(INDArray x) {
    return hardTanh(x, true);
  }

  /**
   * Returns {@code min(max(x, -1), 1)} for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray hardTanh(INDArray x, boolean dup) {
    return Engine.unary("hardTanh", UnaryOp.HARD_TANH, x, dup);
  }

  /** Returns a new array of {@code abs(x) <= 1 ? 1 : 0} for each element. */
  public static INDArray hardTanhDerivative(INDArray x) {
    return hardTanhDerivative(x, true);
  }

  /**
   * Returns {@code abs(x) <= 1 ? 1 : 0} for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray hardTanhDerivative(INDArray x, boolean dup) {
    return Engine.unary("hardTanhDerivative", UnaryOp.HARD_TANH_DERIVATIVE, x, dup);
  }

  /** Returns a new array of {@code min(max(0.2 * x + 0.5, 0), 1)} for each element. */
  public static INDArray hardSigmoid(INDArray x) {
    return hardSigmoid(x, true);
  }

  /**
   * Returns {@code min(max(0.2 * x + 0.5, 0), 1)} for each element: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray hardSigmoid(INDArray x, boolean dup) {
    return Engine.unary("hardSigmoid", UnaryOp.HARD_SIGMOID, x, dup);
  }

  /** Returns a new array of {@code x * (1 - x)} for each element. */
  public static INDArray timesOneMinus(INDArray x) {
    return timesOneMinus(x, true);
  }

  /**
   * Returns {@code x * (1 - x)} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray timesOneMinus(INDArray x, boolean dup) {
    return Engine.unary("timesOneMinus", UnaryOp.TIMES_ONE_MINUS, x, dup);
  }

  /** Returns a new array of {@code x > 0 ? 1 : 0} for each element. */
  public static INDArray step(INDArray x) {
    return step(x, true);
  }

  /**
   * Returns {@code x > 0 ? 1 : 0} for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray step(INDArray x, boolean dup) {
    return Engine.binary("step", BinaryOp.STEP, x, 0, dup);
  }
}
