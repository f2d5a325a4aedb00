package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/** The activations and layers of a graph. See {@link SameDiff#nn()}. */
public final class SDNN extends SDActivations {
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

  private Chain affine(String op, SDVariable x, SDVariable weights, SDVariable bias) {
    return Chain.from(graph, op, x)
        .then(new Operation.Mmul(), Chain.from(graph, op, weights))
        .then(BinaryOp.ADD, Chain.from(graph, op, bias));
  }
}
