package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.Nd4j;
import io.tadpole.internal.Caller;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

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
      if (variable.rule == null) {
        INDArray given = fed.get(variable);
        values.put(variable, given == null ? variable.heldArray(op) : given);
      }
    }
    for (SDVariable variable : order) {
      if (variable.rule != null) {
        try {
          values.put(variable, variable.rule.value.apply(step(variable)));
        } catch (IllegalArgumentException | IllegalStateException | ND4JIllegalStateException e) {
          throw new IllegalStateException(
              Caller.name(op)
                  + ": cannot compute \""
                  + variable.name()
                  + "\": "
                  + String.valueOf(e.getMessage())
                      .replaceFirst("^\\w+(?=: )", variable.rule.opName),
              e);
        }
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
        open.addAll(next.operands);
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

  private Step step(SDVariable variable) {
    return new Step(variable.operands.stream().map(this::value).toList(), variable.attributes);
  }

  /**
   * Returns the gradient of the sum of all elements of {@code losses}, for each of {@code wanted}.
   */
  List<INDArray> gradients(Collection<SDVariable> losses, List<SDVariable> wanted) {
    Set<SDVariable> affected = new HashSet<>(wanted);
    for (SDVariable variable : order) {
      if (variable.rule != null
          && !variable.rule.endsGradients()
          && variable.operands.stream().anyMatch(affected::contains)) {
        affected.add(variable);
      }
    }
    Map<SDVariable, INDArray> gradients = new HashMap<>();
    for (SDVariable loss : losses) {
      gradients.put(loss, Nd4j.ones(loss.dataType(), value(loss).shape()));
    }
    for (int position = order.size() - 1; position >= 0; position--) {
      SDVariable variable = order.get(position);
      INDArray gradient = gradients.get(variable);
      if (gradient == null || variable.rule == null || variable.rule.endsGradients()) {
        continue;
      }
      Step step = step(variable);
      for (int i = 0; i < variable.operands.size(); i++) {
        SDVariable operand = variable.operands.get(i);
        if (affected.contains(operand)) {
          INDArray part =
              gradientRule(variable, variable.rule).of(step, value(variable), gradient, i);
          gradients.merge(operand, fitted(part, value(operand)), INDArray::add);
        }
      }
    }
    List<INDArray> results = new ArrayList<>();
    for (SDVariable variable : wanted) {
      INDArray gradient = gradients.get(variable);
      results.add(
          gradient != null ? gradient : Nd4j.zeros(variable.dataType(), value(variable).shape()));
    }
    return results;
  }

  private Rule.Gradient gradientRule(SDVariable variable, Rule rule) {
    if (rule.gradient == null || !variable.dataType().isFPType()) {
      throw new UnsupportedOperationException(
          Caller.name(op)
              + ": "
              + rule.opName
              + ", which computes the "
              + variable.dataType()
              + " \""
              + variable.name()
              + "\", has no gradient. Wrap its result in stopGradient to treat it as a"
              + " constant.");
    }
    return rule.gradient;
  }

  /**
   * Sums a gradient over the axes along which {@code operand} was broadcast, and gives it the
   * operand's type.
   */
  private static INDArray fitted(INDArray gradient, INDArray operand) {
    long[] shape = operand.shape();
    INDArray summed = gradient;
    if (!Arrays.equals(gradient.shape(), shape)) {
      int added = gradient.rank() - shape.length;
      summed =
          gradient
              .sum(
                  IntStream.range(0, gradient.rank())
                      .filter(axis -> axis < added || shape[axis - added] == 1)
                      .toArray())
              .reshape(shape);
    }
    // An integer operand's gradient is only ever refused, by the op that computes it.
    return operand.dataType().isFPType() ? summed.castTo(operand.dataType()) : summed;
  }
}
