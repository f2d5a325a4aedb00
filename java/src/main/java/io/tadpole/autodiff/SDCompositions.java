package io.tadpole.autodiff;

import io.tadpole.Condition;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Criteria;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import org.jspecify.annotations.Nullable;

/**
 * The basic ops of a graph that take conditions, strings or lists in pairs. Call these through
 * {@link SameDiff}; this class only groups them.
 */
public abstract sealed class SDCompositions permits SDBaseOps {
  SDCompositions() {}

  final SameDiff graph() {
    return (SameDiff) this;
  }

  /** Returns a new BOOL variable of whether each element meets {@code condition}. */
  public SDVariable matchCondition(SDVariable x, Condition condition) {
    return matchCondition((String) null, x, condition);
  }

  /** The same, with a name for the result. */
  public SDVariable matchCondition(@Nullable String name, SDVariable x, Condition condition) {
    String op = "matchCondition";
    return graph().apply(name, new Node(op, Criteria.matching(op, condition)), x);
  }

  /** Returns a new LONG variable of how many elements meet {@code condition}, at rank 0. */
  public SDVariable matchConditionCount(SDVariable x, Condition condition) {
    return matchConditionCount((String) null, x, condition);
  }

  /** The same, with a name for the result. */
  public SDVariable matchConditionCount(@Nullable String name, SDVariable x, Condition condition) {
    return matchConditionCount(name, x, condition, false);
  }

  /** Returns a new variable of those counts along {@code dimensions}. */
  public SDVariable matchConditionCount(SDVariable x, Condition condition, int... dimensions) {
    return matchConditionCount((String) null, x, condition, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable matchConditionCount(
      @Nullable String name, SDVariable x, Condition condition, int... dimensions) {
    return matchConditionCount(name, x, condition, false, dimensions);
  }

  /**
   * Returns a new variable of those counts. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable matchConditionCount(
      SDVariable x, Condition condition, boolean keepDims, int... dimensions) {
    return matchConditionCount((String) null, x, condition, keepDims, dimensions);
  }

  /** The same, with a name for the result. */
  public SDVariable matchConditionCount(
      @Nullable String name,
      SDVariable x,
      Condition condition,
      boolean keepDims,
      int... dimensions) {
    String op = "matchConditionCount";
    Chain mask = Chain.from(graph(), op, x).then(Criteria.matching(op, condition));
    return graph()
        .define(op, name, mask.then(ReduceOp.SUM, keepDims, Node.copy(op, dimensions)).called(op));
  }

  /**
   * Returns a new variable of {@code x}, with those of {@code values} for the elements that meet
   * {@code condition}.
   */
  public SDVariable replaceWhere(SDVariable x, SDVariable values, Condition condition) {
    return replaceWhere((String) null, x, values, condition);
  }

  /** The same, with a name for the result. */
  public SDVariable replaceWhere(
      @Nullable String name, SDVariable x, SDVariable values, Condition condition) {
    Chain old = Chain.from(graph(), "replaceWhere", x);
    return replaced(
        name,
        old,
        old.then(new Operation.Assign(), Chain.from(graph(), old.op(), values)),
        condition);
  }

  /**
   * Returns a new variable of {@code x}, with {@code value} for the elements that meet {@code
   * condition}.
   */
  public SDVariable replaceWhere(SDVariable x, double value, Condition condition) {
    return replaceWhere((String) null, x, value, condition);
  }

  /** The same, with a name for the result. */
  public SDVariable replaceWhere(
      @Nullable String name, SDVariable x, double value, Condition condition) {
    Chain old = Chain.from(graph(), "replaceWhere", x);
    return replaced(name, old, old.then(new Operation.FullLike(value)), condition);
  }

  private SDVariable replaced(@Nullable String name, Chain old, Chain values, Condition condition) {
    Chain mask = old.then(Criteria.matching(old.op(), condition));
    return graph()
        .define(old.op(), name, values.then(new Operation.Where(), old, mask).called(old.op()));
  }

  /**
   * Returns a new variable of the slices of {@code parts}, each at the index that {@code indices}
   * give it. The last for an index stays.
   */
  public SDVariable dynamicStitch(SDVariable[] indices, SDVariable... parts) {
    return dynamicStitch((String) null, indices, parts);
  }

  /** The same, with a name for the result. */
  public SDVariable dynamicStitch(
      @Nullable String name, SDVariable[] indices, SDVariable... parts) {
    String op = "dynamicStitch";
    return graph()
        .apply(
            name, new Node(op, new Operation.DynamicStitch()), Operands.joined(op, indices, parts));
  }

  /**
   * Returns a new vector of the elements of all {@code inputs}, each counted in the order "c" or
   * "f".
   */
  public SDVariable flatten(SDVariable[] inputs, String order) {
    return flatten((String) null, inputs, order);
  }

  /** The same, with a name for the result. */
  public SDVariable flatten(@Nullable String name, SDVariable[] inputs, String order) {
    String op = "flatten";
    return graph()
        .apply(name, new Node(op, new Operation.Flatten(Operands.order(op, order) == 'f')), inputs);
  }

  /** Returns a new variable of zeros in the shape that {@code shape} holds. */
  public SDVariable create(SDVariable shape, DataType type) {
    return create((String) null, shape, type);
  }

  /** The same, with a name for the result. */
  public SDVariable create(@Nullable String name, SDVariable shape, DataType type) {
    return graph().apply(name, new Node("create", new Operation.Filled(type, 0)), shape);
  }

  /**
   * Returns such zeros. Neither the order, which is "c" or "f", nor {@code initialize} changes a
   * value.
   */
  public SDVariable create(SDVariable shape, DataType type, String order, boolean initialize) {
    return create((String) null, shape, type, order, initialize);
  }

  /** The same, with a name for the result. */
  public SDVariable create(
      @Nullable String name, SDVariable shape, DataType type, String order, boolean initialize) {
    Operands.order("create", order);
    return create(name, shape, type);
  }

  /** Returns one new variable, of the elements in the shape that {@code shape} holds. */
  public SDVariable[] setShape(SDVariable x, SDVariable shape) {
    return setShape((String[]) null, x, shape);
  }

  /** The same, with a name for each result. */
  public SDVariable[] setShape(String @Nullable [] names, SDVariable x, SDVariable shape) {
    return graph().applyAll(names, new Node("setShape", new Operation.ReshapeTo()), x, shape);
  }

  /**
   * Returns new variables of equal parts along {@code dimension}. {@code count} is read now, so it
   * must depend on no placeholder.
   */
  public SDVariable[] split(SDVariable x, SDVariable count, int dimension) {
    return split((String[]) null, x, count, dimension);
  }

  /** The same, with a name for each result. */
  public SDVariable[] split(
      String @Nullable [] names, SDVariable x, SDVariable count, int dimension) {
    String op = "split";
    INDArray parts = graph().checkOwn(op, count).array(op);
    if (parts.length() != 1 || parts.getDouble(0) != parts.getInt(0)) {
      throw new IllegalArgumentException(op + ": the count must be one whole number.");
    }
    return graph()
        .applyAll(names, new Node(op, new Operation.Split(parts.getInt(0), dimension)), x);
  }

  /**
   * Returns new variables of the product of each of {@code lefts} with the one of {@code rights} at
   * its place.
   */
  public SDVariable[] batchMmul(SDVariable[] lefts, SDVariable... rights) {
    return batchMmul((String[]) null, lefts, rights);
  }

  /** The same, with a name for each result. */
  public SDVariable[] batchMmul(
      String @Nullable [] names, SDVariable[] lefts, SDVariable... rights) {
    return batchMmul(names, lefts, rights, false, false);
  }

  /** Returns new variables of those products, with either side's matrices transposed. */
  public SDVariable[] batchMmul(
      SDVariable[] lefts, SDVariable[] rights, boolean transposeLeft, boolean transposeRight) {
    return batchMmul((String[]) null, lefts, rights, transposeLeft, transposeRight);
  }

  /** The same, with a name for each result. */
  public SDVariable[] batchMmul(
      String @Nullable [] names,
      SDVariable[] lefts,
      SDVariable[] rights,
      boolean transposeLeft,
      boolean transposeRight) {
    String op = "batchMmul";
    return graph()
        .applyAll(
            names,
            new Node(op, new Operation.BatchMmul(transposeLeft, transposeRight)),
            Operands.joined(op, lefts, rights));
  }
}
