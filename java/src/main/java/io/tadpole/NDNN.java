package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.UnaryOp;
import org.jspecify.annotations.Nullable;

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
    return FormulaCalls.clip("relu6", x, Engine.wholeIfPossible(cutoff), 6);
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
    return FormulaCalls.batchNorm("batchNorm", x, mean, variance, gamma, beta, epsilon, axes);
  }

  /** Returns a new array of {@code exp(x)} scaled to add up to 1 along the last axis. */
  public INDArray softmax(INDArray x) {
    return Transforms.softmax(x);
  }

  /** Returns a new array of {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
  public INDArray softmax(INDArray x, int dimension) {
    return Transforms.softmax(x, dimension);
  }

  /** Returns a new array of the logarithm of the softmax along the last axis. */
  public INDArray logSoftmax(INDArray x) {
    return Transforms.logSoftmax(x);
  }

  /** Returns a new array of the logarithm of the softmax along {@code dimension}. */
  public INDArray logSoftmax(INDArray x, int dimension) {
    return Transforms.logSoftmax(x, dimension);
  }

  /** Returns a new array, as the form with a bias does for a bias of 0. */
  public INDArray layerNorm(INDArray x, INDArray gain, boolean channelsFirst, int... dimensions) {
    return normalized(x, gain, null, channelsFirst, dimensions);
  }

  /**
   * Returns a new array of {@code (x - mean) / sqrt(variance + 1e-5) * gain + bias}, with the
   * moments taken along {@code dimensions}. {@code gain} and {@code bias} lie along axis 1 if
   * {@code channelsFirst} is set, else along the last.
   */
  public INDArray layerNorm(
      INDArray x, INDArray gain, INDArray bias, boolean channelsFirst, int... dimensions) {
    return normalized(x, gain, Bridge.required("layerNorm", bias), channelsFirst, dimensions);
  }

  /**
   * Returns a new array of {@code x} plus {@code bias}, which lies along axis 1 if {@code
   * channelsFirst} is set, else along the last.
   */
  public INDArray biasAdd(INDArray x, INDArray bias, boolean channelsFirst) {
    return Engine.binary(
        "biasAdd", BinaryOp.ADD, x, alongChannels("biasAdd", x, bias, channelsFirst));
  }

  /** Returns a new matrix: {@code x} times {@code weights}, with {@code bias} added to each row. */
  public INDArray linear(INDArray x, INDArray weights, INDArray bias) {
    return Bridge.required("linear", x).mmul(weights).addiRowVector(bias);
  }

  /** Returns a new matrix: the positive part of {@link #linear}. */
  public INDArray reluLayer(INDArray x, INDArray weights, INDArray bias) {
    return Transforms.relu(linear(x, weights, bias), false);
  }

  /**
   * Returns a new array that keeps each element with the probability {@code keep}, and has 0
   * elsewhere. It draws from {@link Nd4j#getRandom()}.
   */
  public INDArray dropout(INDArray x, double keep) {
    return thinned("dropout", x, keep);
  }

  /**
   * Returns a new array, as {@link #dropout} does, with the kept elements divided by {@code keep}
   * so that the expected value stays.
   */
  public INDArray dropoutInverted(INDArray x, double keep) {
    return thinned(
        "dropoutInverted", Engine.binary("dropoutInverted", BinaryOp.DIV, x, keep), keep);
  }

  private static INDArray thinned(String op, INDArray x, double keep) {
    if (!(keep >= 0 && keep <= 1)) {
      throw new IllegalArgumentException(
          op + ": the probability of keeping an element is " + keep + ", and must be from 0 to 1.");
    }
    try (INDArray kept =
        Nd4j.random().bernoulli(keep, DataType.UBYTE, Bridge.required(op, x).shape())) {
      return ArrayCalls.select(op, kept, x, 0);
    }
  }

  private static INDArray normalized(
      INDArray x, INDArray gain, @Nullable INDArray bias, boolean channelsFirst, int[] dimensions) {
    return Transforms.layerNorm(
        x,
        alongChannels("layerNorm", x, gain, channelsFirst),
        bias == null ? null : alongChannels("layerNorm", x, bias, channelsFirst),
        dimensions);
  }

  private static INDArray alongChannels(
      String op, INDArray x, INDArray vector, boolean channelsFirst) {
    int[] axis = {channelsFirst ? 1 : -1};
    return FormulaCalls.alongAxes(op, x, vector, axis);
  }
}
