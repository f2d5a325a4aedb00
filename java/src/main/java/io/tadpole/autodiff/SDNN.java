package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The activations and layers of a graph. See {@link SameDiff#nn()}. */
public final class SDNN extends SDActivations {
  private static final double EPSILON = 1e-5;

  SDNN(SameDiff graph) {
    super(graph);
  }

  /** Returns a new variable of {@code x.mmul(weights).add(bias)}. */
  public SDVariable linear(SDVariable x, SDVariable weights, SDVariable bias) {
    return linear(null, x, weights, bias);
  }

  /** Like {@link #linear(SDVariable, SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable linear(
      @Nullable String name, SDVariable x, SDVariable weights, SDVariable bias) {
    return graph.define("linear", name, affine("linear", x, weights, bias).called("add"));
  }

  /** Returns a new variable of the relu of {@link #linear(SDVariable, SDVariable, SDVariable)}. */
  public SDVariable reluLayer(SDVariable x, SDVariable weights, SDVariable bias) {
    return reluLayer(null, x, weights, bias);
  }

  /** Like {@link #reluLayer(SDVariable, SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable reluLayer(
      @Nullable String name, SDVariable x, SDVariable weights, SDVariable bias) {
    Chain positive = affine("reluLayer", x, weights, bias).then(BinaryOp.MAX, 0);
    return graph.define("reluLayer", name, positive.called("relu"));
  }

  /**
   * Returns a new variable of {@code x} plus {@code bias}, which lies along axis 1 if {@code
   * channelsFirst} is set, else along the last.
   */
  public SDVariable biasAdd(SDVariable x, SDVariable bias, boolean channelsFirst) {
    return biasAdd(null, x, bias, channelsFirst);
  }

  /** Like {@link #biasAdd(SDVariable, SDVariable, boolean)}, with a name for the result. */
  public SDVariable biasAdd(
      @Nullable String name, SDVariable x, SDVariable bias, boolean channelsFirst) {
    Chain input = Chain.from(graph, "biasAdd", x);
    Chain sum = input.then(BinaryOp.ADD, alongChannels(input, bias, channelsFirst));
    return graph.define("biasAdd", name, sum.called("biasAdd"));
  }

  /** Returns a new variable, as the form with a bias does for a bias of 0. */
  public SDVariable layerNorm(
      SDVariable x, SDVariable gain, boolean channelsFirst, int... dimensions) {
    return layerNorm((String) null, x, gain, null, channelsFirst, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable layerNorm(
      @Nullable String name,
      SDVariable x,
      SDVariable gain,
      boolean channelsFirst,
      int... dimensions) {
    return layerNorm(name, x, gain, null, channelsFirst, dimensions);
  }

  /**
   * Returns a new variable of {@code (x - mean) / sqrt(variance + 1e-5) * gain + bias}, with the
   * moments taken along {@code dimensions}. {@code gain} and {@code bias} lie along axis 1 if
   * {@code channelsFirst} is set, else along the last.
   */
  public SDVariable layerNorm(
      SDVariable x,
      SDVariable gain,
      @Nullable SDVariable bias,
      boolean channelsFirst,
      int... dimensions) {
    return layerNorm((String) null, x, gain, bias, channelsFirst, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable layerNorm(
      @Nullable String name,
      SDVariable x,
      SDVariable gain,
      @Nullable SDVariable bias,
      boolean channelsFirst,
      int... dimensions) {
    String op = "layerNorm";
    Chain input = Chain.from(graph, op, x);
    int[] axes = Node.copy(op, dimensions);
    long[] shape = x.outline.shape();
    int last = shape == null ? -1 : shape.length - 1;
    if (axes.length == 1 && (axes[0] == -1 || axes[0] == last) && (!channelsFirst || last == 1)) {
      return layerNorm(name, x, gain, bias, EPSILON);
    }
    Chain[] affine =
        (bias == null ? Stream.of(gain) : Stream.of(gain, bias))
            .map(vector -> alongChannels(input, vector, channelsFirst))
            .toArray(Chain[]::new);
    Chain result =
        input.then(new Operation.LayerNormAlong(EPSILON, axes, affine.length - 1), affine);
    return graph.define(op, name, result.called(op));
  }

  /** Returns a new variable of the slope of {@code hardTanh} at each element. */
  public SDVariable hardTanhDerivative(SDVariable x) {
    return hardTanhDerivative((String) null, x);
  }

  /** The same, with a name for the result. */
  public SDVariable hardTanhDerivative(@Nullable String name, SDVariable x) {
    String op = "hardTanhDerivative";
    Chain input = Chain.from(graph, op, x);
    Chain slope =
        input
            .constant()
            .then(UnaryOp.ABS)
            .then(BinaryOp.LTE, 1)
            .then(new Operation.CastTo(x.dataType()))
            .constant();
    return graph.define(op, name, slope.called(op));
  }

  /** Returns a new variable of the slope of {@code leakyRelu} at each element. */
  public SDVariable leakyReluDerivative(SDVariable x, double alpha) {
    return leakyReluDerivative((String) null, x, alpha);
  }

  /** The same, with a name for the result. */
  public SDVariable leakyReluDerivative(@Nullable String name, SDVariable x, double alpha) {
    String op = "leakyReluDerivative";
    Chain input = Chain.from(graph, op, x);
    Chain ones = input.then(new Operation.FullLike(1));
    Chain slope =
        ones.then(
            new Operation.Where(), ones.then(BinaryOp.MUL, alpha), input.then(BinaryOp.GTE, 0));
    return graph.define(op, name, slope.called(op));
  }

  /** Returns a new variable of the slope of {@code softsign} at each element. */
  public SDVariable softsignDerivative(SDVariable x) {
    return softsignDerivative((String) null, x);
  }

  /** The same, with a name for the result. */
  public SDVariable softsignDerivative(@Nullable String name, SDVariable x) {
    String op = "softsignDerivative";
    Chain input = Chain.from(graph, op, x);
    Chain slope =
        input.then(UnaryOp.ABS).then(BinaryOp.ADD, 1).then(UnaryOp.RECIPROCAL).then(UnaryOp.SQUARE);
    return graph.define(op, name, slope.called(op));
  }

  /**
   * Returns a new variable of {@code gradient} times the slope of the logistic function at {@code
   * x}.
   */
  public SDVariable sigmoidDerivative(SDVariable x, SDVariable gradient) {
    return sigmoidDerivative((String) null, x, gradient);
  }

  /** The same, with a name for the result. */
  public SDVariable sigmoidDerivative(@Nullable String name, SDVariable x, SDVariable gradient) {
    String op = "sigmoidDerivative";
    Chain input = Chain.from(graph, op, x);
    Chain slope =
        input
            .then(UnaryOp.SIGMOID)
            .then(BinaryOp.MUL, input.then(UnaryOp.NEG).then(UnaryOp.SIGMOID))
            .then(BinaryOp.MUL, Chain.from(graph, op, gradient));
    return graph.define(op, name, slope.called(op));
  }

  /**
   * Returns a new variable of {@code gradient} taken back through the softmax of {@code x} along
   * {@code dimension}.
   */
  public SDVariable softmaxDerivative(SDVariable x, SDVariable gradient, int dimension) {
    return softmaxDerivative((String) null, x, gradient, dimension);
  }

  /** The same, with a name for the result. */
  public SDVariable softmaxDerivative(
      @Nullable String name, SDVariable x, SDVariable gradient, int dimension) {
    String op = "softmaxDerivative";
    Chain input = Chain.from(graph, op, x);
    Chain shares = input.then(new Operation.Softmax(dimension));
    Chain arrived = Chain.from(graph, op, gradient);
    Chain mean = arrived.then(BinaryOp.MUL, shares).then(ReduceOp.SUM, true, dimension);
    Chain slope = arrived.then(BinaryOp.SUB, mean).then(BinaryOp.MUL, shares);
    return graph.define(op, name, slope.called(op));
  }

  private Chain alongChannels(Chain x, SDVariable vector, boolean channelsFirst) {
    Operation along = new Operation.AlongAxis(channelsFirst ? 1 : -1);
    return Chain.from(graph, x.op(), vector).then(along, x);
  }

  private Chain affine(String op, SDVariable x, SDVariable weights, SDVariable bias) {
    return Chain.from(graph, op, x)
        .then(new Operation.Mmul(), Chain.from(graph, op, weights))
        .then(BinaryOp.ADD, Chain.from(graph, op, bias));
  }
}
