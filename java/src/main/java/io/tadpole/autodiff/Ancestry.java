package io.tadpole.autodiff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What variables are computed from. There is no recursion, so a graph may be of any depth. */
final class Ancestry {
  private Ancestry() {}

  /** Returns the variables and all that they depend on, each after its operands. */
  static List<SDVariable> of(Collection<SDVariable> variables) {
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

  /** Returns all ops of a graph, each after those that give its operands. */
  static List<Computed> ops(SameDiff graph) {
    return ops(of(graph.variables()));
  }

  /** Returns the ops that give variables which are in that order, each once. */
  static List<Computed> ops(List<SDVariable> sorted) {
    List<Computed> ops = new ArrayList<>();
    for (SDVariable variable : sorted) {
      if (variable.computed != null
          && (ops.isEmpty() || ops.get(ops.size() - 1) != variable.computed)) {
        ops.add(variable.computed);
      }
    }
    return ops;
  }
}
