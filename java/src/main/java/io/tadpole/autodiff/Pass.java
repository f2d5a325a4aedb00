package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One run of a graph. Its arrays may alias each other and the variables, and belong to the scope
 * that its caller opens.
 */
final class Pass {
  private final String op;
  private final List<SDVariable> order;
  private final Map<SDVariable, INDArray> values = new HashMap<>();

  /** Computes {@code wanted} and all that they depend on, and nothing else. */
  Pass(String op, Map<SDVariable, INDArray> fed, Collection<SDVariable> wanted) {
    this.op = op;
    order = ancestry(wanted);
    for (SDVariable variable : order) {
      if (variable.computed == null) {
        INDArray given = fed.get(variable);
        values.put(variable, given == null ? variable.heldArray(op) : given);
      }
    }
    for (SDVariable variable : order) {
      if (variable.computed != null) {
        values.put(variable, variable.computed.value(op, variable.name(), operandValues(variable)));
      }
    }
  }

  /**
   * Returns the variables and all that they depend on, each after its operands. There is no
   * recursion, so a graph may be of any depth.
   */
  static List<SDVariable> ancestry(Collection<SDVariable> variables) {
    Set<SDVariable> found = new HashSet<>();
    Deque<SDVariable> open = new ArrayDeque<>(variables);
    while (!open.isEmpty()) {
      SDVariable next = open.pop();
      if (found.add(next)) {
        open.addAll(next.operands());
      }
    }
    List<SDVariable> sorted = new ArrayList<>(found);
    sorted.sort(Comparator.comparingLong(variable -> variable.serial));
    return sorted;
  }

  List<SDVariable> variables() {
    return order;
  }

  INDArray value(SDVariable variable) {
    return Objects.requireNonNull(values.get(variable));
  }

  private List<INDArray> operandValues(SDVariable variable) {
    return variable.operands().stream().map(this::value).toList();
  }

  /**
   * Returns the gradient of the sum of all elements of {@code losses}, for each of {@code wanted}.
   */
  List<INDArray> gradients(Collection<SDVariable> losses, List<SDVariable> wanted) {
    Set<SDVariable> affected = new HashSet<>(wanted);
    for (SDVariable variable : order) {
      if (variable.computed != null
          && !variable.computed.described().isConstant()
          && variable.operands().stream().anyMatch(affected::contains)) {
        affected.add(variable);
      }
    }
    Map<SDVariable, INDArray> gradients = new HashMap<>();
    for (SDVariable loss : losses) {
      gradients.put(loss, filled(loss, 1));
    }
    for (int position = order.size() - 1; position >= 0; position--) {
      SDVariable variable = order.get(position);
      INDArray gradient = gradients.get(variable);
      Computed computed = variable.computed;
      if (gradient == null || computed == null || computed.described().isConstant()) {
        continue;
      }
      List<INDArray> operands = operandValues(variable);
      for (int i = 0; i < operands.size(); i++) {
        SDVariable operand = computed.operands().get(i);
        if (affected.contains(operand)) {
          checkHasGradient(variable, computed);
          INDArray part = computed.gradient(op, operands, value(variable), gradient, i);
          gradients.merge(operand, part, (a, b) -> ArrayCalls.binary(op, BinaryOp.ADD, a, b));
        }
      }
    }
    List<INDArray> results = new ArrayList<>();
    for (SDVariable variable : wanted) {
      INDArray gradient = gradients.get(variable);
      results.add(gradient != null ? gradient : filled(variable, 0));
    }
    return results;
  }

  private INDArray filled(SDVariable like, int number) {
    return ArrayCalls.full(op, like.dataType(), value(like).shape(), 'c', number);
  }

  private void checkHasGradient(SDVariable variable, Computed computed) {
    if (!computed.described().hasGradient() || !variable.dataType().isFPType()) {
      throw new UnsupportedOperationException(
          op
              + ": "
              + computed.node().op()
              + ", which computes the "
              + variable.dataType()
              + " \""
              + variable.name()
              + "\", has no gradient. Wrap its result in stopGradient to treat it as a constant.");
    }
  }
}
