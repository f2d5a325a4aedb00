package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Held;
import io.tadpole.internal.call.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How the result of an op is computed, and how a gradient goes back through it. */
record Computed(Node node, List<SDVariable> operands, Described described) {
  static Computed of(SameDiff graph, Node node, SDVariable... given) {
    List<SDVariable> operands =
        Arrays.stream(required(node.op(), given))
            .map(operand -> graph.checkOwn(node.op(), operand))
            .toList();
    return new Computed(
        node,
        operands,
        GraphCalls.describe(
            node.op(), node.operation(), operands.stream().map(it -> it.outline).toList()));
  }

  /** Returns a new array, or a view of one of the operands' {@code values}. */
  INDArray value(String op, String name, List<INDArray> values) {
    String during = op + ": cannot compute \"" + name + "\": " + node.op();
    try {
      return Results.of(GraphCalls.evaluate(during, node.operation(), values), values);
    } catch (IllegalArgumentException | ND4JIllegalStateException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /**
   * Returns the loss's gradient for the operand at {@code wanted}, which may be a view of that for
   * the {@code result}. The engine sees only the values that the op saves.
   */
  INDArray gradient(
      String op, List<INDArray> values, INDArray result, INDArray gradient, int wanted) {
    List<Held> held = new ArrayList<>();
    for (INDArray value : values) {
      boolean saved = described.savesOperands().get(held.size());
      held.add(new Held(value.dataType(), value.shape(), saved ? value : null));
    }
    INDArray saved = described.savesResult() ? result : null;
    return Results.of(
        GraphCalls.backward(op, node.operation(), held, saved, gradient, wanted),
        List.of(gradient));
  }
}
