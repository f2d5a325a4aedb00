package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.nn.FusedActivation;
import org.jspecify.annotations.Nullable;

/** The functions of {@link Nd4j#nn()}: activations and layers. None changes its operands. */
public final class NDNN extends NNActivations {
  /** Makes a namespace like that of {@link Nd4j#nn()}. It has no state. */
  public NDNN() {}

  /** Returns a new array of {@code min(max(x, cutoff), 6)} for each element. */
  public INDArray relu6(INDArray x, double cutoff) {
    return FormulaCalls.clip("relu6", x, Engine.wholeIfPossible(cutoff), 6);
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

  /**
   * Returns a new array: {@code x} times {@code weights}, with {@code bias} added to each row. The
   * rows lie along the last axis of {@code x}, which may have any rank.
   */
  public INDArray linear(INDArray x, INDArray weights, INDArray bias) {
    if (Bridge.required("linear", x).rank() > 2) {
      return linear(x, weights, Bridge.required("linear", bias), FusedActivation.NONE);
    }
    return Caller.as("linear", () -> withBias(x.mmul(weights), bias));
  }

  /**
   * Returns a layer with its own copy of {@code weights}, which are {@code [inputs, outputs]}, in
   * their type and in the form that is fastest to use. The bias may be null.
   */
  public PreparedLinear prepareLinear(INDArray weights, @Nullable INDArray bias) {
    return new PreparedLinear("prepareLinear", weights, bias, false);
  }

  /**
   * Returns such a layer with its weights in 8 bits: each is rounded to a multiple of 1/127 of the
   * largest magnitude among those of its output.
   */
  public PreparedLinear quantizeLinear(INDArray weights, @Nullable INDArray bias) {
    return new PreparedLinear("quantizeLinear", weights, bias, true);
  }

  /** Adds in place, unless that could truncate a bias of another type. */
  private static INDArray withBias(INDArray product, INDArray bias) {
    if (Bridge.required("linear", bias).dataType() == product.dataType()) {
      return product.addiRowVector(bias);
    }
    try (product;
        INDArray rows = Nd4j.zeros(bias.dataType(), product.shape()).addiRowVector(bias)) {
      return Engine.binaryInLeftType("linear", BinaryOp.ADD, product, rows, false);
    }
  }

  /** Returns a new matrix: the positive part of {@link #linear}. */
  public INDArray reluLayer(INDArray x, INDArray weights, INDArray bias) {
    return Caller.as("reluLayer", () -> Transforms.relu(linear(x, weights, bias), false));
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
        Caller.as(
            op,
            () -> Nd4j.random().bernoulli(keep, DataType.UBYTE, Bridge.required(op, x).shape()))) {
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
