package io.tadpole.autodiff;

import static io.tadpole.autodiff.SDBaseOps.GENERATED;

import org.jspecify.annotations.Nullable;

/** The activations and layers of a graph. See {@link SameDiff#nn()}. */
public final class SDNN {
  private final SameDiff graph;

  SDNN(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of the logistic function. */
  public SDVariable sigmoid(SDVariable x) {
    return sigmoid(GENERATED, x);
  }

  /** Like {@link #sigmoid(SDVariable)}, with a name for the result. */
  public SDVariable sigmoid(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SIGMOID, Attributes.NONE, x);
  }

  /** Returns a new variable of the hyperbolic tangent. */
  public SDVariable tanh(SDVariable x) {
    return tanh(GENERATED, x);
  }

  /** Like {@link #tanh(SDVariable)}, with a name for the result. */
  public SDVariable tanh(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.TANH, Attributes.NONE, x);
  }

  /** Returns a new variable of {@code log(1 + exp(x))}. */
  public SDVariable softplus(SDVariable x) {
    return softplus(GENERATED, x);
  }

  /** Like {@link #softplus(SDVariable)}, with a name for the result. */
  public SDVariable softplus(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SOFTPLUS, Attributes.NONE, x);
  }

  /** Returns a new variable of {@code x / (1 + abs(x))}. */
  public SDVariable softsign(SDVariable x) {
    return softsign(GENERATED, x);
  }

  /** Like {@link #softsign(SDVariable)}, with a name for the result. */
  public SDVariable softsign(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.SOFTSIGN, Attributes.NONE, x);
  }

  /** Returns a new variable of {@code x} where that is positive, else {@code exp(x) - 1}. */
  public SDVariable elu(SDVariable x) {
    return elu(GENERATED, x);
  }

  /** Like {@link #elu(SDVariable)}, with a name for the result. */
  public SDVariable elu(@Nullable String name, SDVariable x) {
    return graph.apply(name, Rule.ELU, Attributes.NONE, x);
  }

  /** Returns a new variable of {@code max(x, cutoff)}. */
  public SDVariable relu(SDVariable x, double cutoff) {
    return relu(GENERATED, x, cutoff);
  }

  /** Like {@link #relu(SDVariable, double)}, with a name for the result. */
  public SDVariable relu(@Nullable String name, SDVariable x, double cutoff) {
    return graph.apply(name, Rule.RELU, Attributes.number(cutoff), x);
  }

  /** Returns a new variable of {@code x} where that is positive, else {@code slope * x}. */
  public SDVariable leakyRelu(SDVariable x, double slope) {
    return leakyRelu(GENERATED, x, slope);
  }

  /** Like {@link #leakyRelu(SDVariable, double)}, with a name for the result. */
  public SDVariable leakyRelu(@Nullable String name, SDVariable x, double slope) {
    return graph.apply(name, Rule.LEAKY_RELU, Attributes.number(slope), x);
  }

  /** Returns a new variable of the logarithm of the logistic function. */
  public SDVariable logSigmoid(SDVariable x) {
    return logSigmoid(GENERATED, x);
  }

  /** Like {@link #logSigmoid(SDVariable)}, with a name for the result. */
  public SDVariable logSigmoid(@Nullable String name, SDVariable x) {
    return graph.define(
        name, graph.checkOwn("logSigmoid", x).then(Rule.NEG).then(Rule.SOFTPLUS).then(Rule.NEG));
  }

  /** Returns a new variable of {@code x * sigmoid(x)}. */
  public SDVariable swish(SDVariable x) {
    return swish(GENERATED, x);
  }

  /** Like {@link #swish(SDVariable)}, with a name for the result. */
  public SDVariable swish(@Nullable String name, SDVariable x) {
    return graph.define(name, graph.checkOwn("swish", x).then(Rule.SIGMOID).then(Rule.MUL, x));
  }

  /** Returns a new variable of {@code x * sigmoid(1.702 * x)}. */
  public SDVariable gelu(SDVariable x) {
    return gelu(GENERATED, x);
  }

  /** Like {@link #gelu(SDVariable)}, with a name for the result. */
  public SDVariable gelu(@Nullable String name, SDVariable x) {
    return graph.define(
        name, graph.checkOwn("gelu", x).then(Rule.MUL, 1.702).then(Rule.SIGMOID).then(Rule.MUL, x));
  }

  /** Returns a new variable of the softmax along the last axis. */
  public SDVariable softmax(SDVariable x) {
    return softmax(GENERATED, x);
  }

  /** Like {@link #softmax(SDVariable)}, with a name for the result. */
  public SDVariable softmax(@Nullable String name, SDVariable x) {
    return softmax(name, x, -1);
  }

  /** Returns a new variable of the softmax along {@code dimension}. */
  public SDVariable softmax(SDVariable x, int dimension) {
    return softmax(GENERATED, x, dimension);
  }

  /** Like {@link #softmax(SDVariable, int)}, with a name for the result. */
  public SDVariable softmax(@Nullable String name, SDVariable x, int dimension) {
    return graph.apply(name, Rule.SOFTMAX, Attributes.along(dimension), x);
  }

  /** Returns a new variable of the logarithm of the softmax along the last axis. */
  public SDVariable logSoftmax(SDVariable x) {
    return logSoftmax(GENERATED, x);
  }

  /** Like {@link #logSoftmax(SDVariable)}, with a name for the result. */
  public SDVariable logSoftmax(@Nullable String name, SDVariable x) {
    return logSoftmax(name, x, -1);
  }

  /** Returns a new variable of the logarithm of the softmax along {@code dimension}. */
  public SDVariable logSoftmax(SDVariable x, int dimension) {
    return logSoftmax(GENERATED, x, dimension);
  }

  /** Like {@link #logSoftmax(SDVariable, int)}, with a name for the result. */
  public SDVariable logSoftmax(@Nullable String name, SDVariable x, int dimension) {
    return graph.apply(name, Rule.LOG_SOFTMAX, Attributes.along(dimension), x);
  }

  /** Returns a new variable of {@code x.mmul(weights).add(bias)}. */
  public SDVariable linear(SDVariable x, SDVariable weights, SDVariable bias) {
    return linear(GENERATED, x, weights, bias);
  }

  /** Like {@link #linear(SDVariable, SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable linear(
      @Nullable String name, SDVariable x, SDVariable weights, SDVariable bias) {
    return graph.define(
        name, graph.checkOwn("linear", x).then(Rule.MMUL, weights).then(Rule.ADD, bias));
  }

  /** Returns a new variable of the relu of {@link #linear(SDVariable, SDVariable, SDVariable)}. */
  public SDVariable reluLayer(SDVariable x, SDVariable weights, SDVariable bias) {
    return reluLayer(GENERATED, x, weights, bias);
  }

  /** Like {@link #reluLayer(SDVariable, SDVariable, SDVariable)}, with a name for the result. */
  public SDVariable reluLayer(
      @Nullable String name, SDVariable x, SDVariable weights, SDVariable bias) {
    return graph.define(
        name,
        graph
            .checkOwn("reluLayer", x)
            .then(Rule.MMUL, weights)
            .then(Rule.ADD, bias)
            .then(Rule.RELU, Attributes.number(0)));
  }
}
