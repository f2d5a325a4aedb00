package io.tadpole.autodiff;

import io.tadpole.Condition;
import io.tadpole.internal.call.Criteria;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A graph's searches for the elements that meet a condition. Call these through {@link SDMath};
 * this class only groups them.
 */
public abstract sealed class SDSearches permits SDMath {
  final SameDiff graph;

  SDSearches(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns a new LONG variable of the index of the first element along {@code dimensions} that
   * meets {@code condition}, or -1.
   */
  public SDVariable firstIndex(SDVariable x, Condition condition, int... dimensions) {
    return firstIndex((String) null, x, condition, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable firstIndex(
      @Nullable String name, SDVariable x, Condition condition, int... dimensions) {
    return firstIndex(name, x, condition, false, dimensions);
  }

  /**
   * Returns a new variable of those first indices. The axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable firstIndex(
      SDVariable x, Condition condition, boolean keepDims, int... dimensions) {
    return firstIndex((String) null, x, condition, keepDims, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable firstIndex(
      @Nullable String name,
      SDVariable x,
      Condition condition,
      boolean keepDims,
      int... dimensions) {
    String op = "firstIndex";
    Operation search = new Operation.FindIndex(false, keepDims, Node.copy(op, dimensions));
    return graph.define(
        op,
        name,
        Chain.from(graph, op, x).then(Criteria.matching(op, condition)).then(search).called(op));
  }

  /**
   * Returns a new LONG variable of the index of the last element along {@code dimensions} that
   * meets {@code condition}, or -1.
   */
  public SDVariable lastIndex(SDVariable x, Condition condition, int... dimensions) {
    return lastIndex((String) null, x, condition, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable lastIndex(
      @Nullable String name, SDVariable x, Condition condition, int... dimensions) {
    return lastIndex(name, x, condition, false, dimensions);
  }

  /**
   * Returns a new variable of those last indices. The axes stay, with size 1, if {@code keepDims}
   * is set.
   */
  public SDVariable lastIndex(
      SDVariable x, Condition condition, boolean keepDims, int... dimensions) {
    return lastIndex((String) null, x, condition, keepDims, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable lastIndex(
      @Nullable String name,
      SDVariable x,
      Condition condition,
      boolean keepDims,
      int... dimensions) {
    String op = "lastIndex";
    Operation search = new Operation.FindIndex(true, keepDims, Node.copy(op, dimensions));
    return graph.define(
        op,
        name,
        Chain.from(graph, op, x).then(Criteria.matching(op, condition)).then(search).called(op));
  }
}
