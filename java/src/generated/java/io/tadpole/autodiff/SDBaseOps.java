// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.ScanOp;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SegmentOp;
import org.jspecify.annotations.Nullable;

/**
 * The shape ops, products and reductions of a {@code SameDiff}. In a reduction, no dimensions means
 * all of them.
 */
public abstract sealed class SDBaseOps extends SDCompositions
    permits SDCreation {
  SDBaseOps() {}

  /** Returns a new variable of whether no value is zero along {@code dimensions}. */
  public SDVariable all(SDVariable x, int... dimensions) {
    return all((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of whether no value is zero along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable all(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("all", new Operation.Reduce(ReduceOp.ALL, false, Node.copy("all", dimensions))),
        x);
  }

  /** Returns a new variable of whether some value is not zero along {@code dimensions}. */
  public SDVariable any(SDVariable x, int... dimensions) {
    return any((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of whether some value is not zero along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable any(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("any", new Operation.Reduce(ReduceOp.ANY, false, Node.copy("any", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmax(SDVariable x, int... dimensions) {
    return argmax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmax", new Operation.Reduce(ReduceOp.ARG_MAX, false, Node.copy("argmax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable argmax(SDVariable x, boolean keepDims, int... dimensions) {
    return argmax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first largest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set. It is called
   * {@code name}.
   */
  public SDVariable argmax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmax", new Operation.Reduce(ReduceOp.ARG_MAX, keepDims, Node.copy("argmax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0.
   */
  public SDVariable argmin(SDVariable x, int... dimensions) {
    return argmin((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. It is called {@code name}.
   */
  public SDVariable argmin(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmin", new Operation.Reduce(ReduceOp.ARG_MIN, false, Node.copy("argmin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable argmin(SDVariable x, boolean keepDims, int... dimensions) {
    return argmin((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the LONG index of the first smallest value along {@code dimensions}.
   * NaN wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set. It is called
   * {@code name}.
   */
  public SDVariable argmin(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("argmin", new Operation.Reduce(ReduceOp.ARG_MIN, keepDims, Node.copy("argmin", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the values of {@code y}, broadcast to the shape of {@code x} and in
   * its type.
   */
  public SDVariable assign(SDVariable x, SDVariable y) {
    return assign((String) null, x, y);
  }

  /**
   * Returns a new variable of the values of {@code y}, broadcast to the shape of {@code x} and in
   * its type. It is called {@code name}.
   */
  public SDVariable assign(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("assign", new Operation.Assign()), x, y);
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient.
   */
  public SDVariable castTo(SDVariable x, DataType dataType) {
    return castTo((String) null, x, dataType);
  }

  /**
   * Returns a new variable of the values as {@code dataType}. Only a cast to a floating-point type
   * has a gradient. It is called {@code name}.
   */
  public SDVariable castTo(@Nullable String name, SDVariable x, DataType dataType) {
    return graph().apply(name, new Node("castTo", new Operation.CastTo(dataType)), x);
  }

  /** Returns a new variable of {@code x} scaled down if its length is above {@code limit}. */
  public SDVariable clipByNorm(SDVariable x, double limit) {
    return clipByNorm((String) null, x, limit);
  }

  /**
   * Returns a new variable of {@code x} scaled down if its length is above {@code limit}. It is
   * called {@code name}.
   */
  public SDVariable clipByNorm(@Nullable String name, SDVariable x, double limit) {
    return graph().apply(
        name,
        new Node("clipByNorm", new Operation.ClipByNorm(limit, Node.copy("clipByNorm", new int[0]))),
        x);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along the axes that {@code
   * dimensions} holds is above the one number of {@code limit}.
   */
  public SDVariable clipByNorm(SDVariable x, SDVariable limit, SDVariable dimensions) {
    return clipByNorm((String) null, x, limit, dimensions);
  }

  /**
   * Returns a new variable of {@code x} scaled down where its length along the axes that {@code
   * dimensions} holds is above the one number of {@code limit}. It is called {@code name}.
   */
  public SDVariable clipByNorm(
      @Nullable String name, SDVariable x, SDVariable limit, SDVariable dimensions) {
    return graph().apply(
        name, new Node("clipByNorm", new Operation.ClipByNormOf()), x, limit, dimensions);
  }

  /** Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. */
  public SDVariable clipByValue(SDVariable x, double low, double high) {
    return clipByValue((String) null, x, low, high);
  }

  /**
   * Returns a new variable of the elements limited to {@code low} and {@code high}. NaN stays. It
   * is called {@code name}.
   */
  public SDVariable clipByValue(@Nullable String name, SDVariable x, double low, double high) {
    return graph().apply(name, new Node("clipByValue", new Operation.ClipByValue(low, high)), x);
  }

  /**
   * Returns a new variable of the elements limited to those of {@code low} and {@code high}, with
   * broadcasting. NaN stays.
   */
  public SDVariable clipByValue(SDVariable x, SDVariable low, SDVariable high) {
    return clipByValue((String) null, x, low, high);
  }

  /**
   * Returns a new variable of the elements limited to those of {@code low} and {@code high}, with
   * broadcasting. NaN stays. It is called {@code name}.
   */
  public SDVariable clipByValue(
      @Nullable String name, SDVariable x, SDVariable low, SDVariable high) {
    return graph().apply(name, new Node("clipByValue", new Operation.ClipBetween()), x, low, high);
  }

  /** Returns a new variable of {@code inputs} joined along {@code dimension}. */
  public SDVariable concat(int dimension, SDVariable... inputs) {
    return concat((String) null, dimension, inputs);
  }

  /**
   * Returns a new variable of {@code inputs} joined along {@code dimension}. It is called {@code
   * name}.
   */
  public SDVariable concat(@Nullable String name, int dimension, SDVariable... inputs) {
    return graph().apply(name, new Node("concat", new Operation.Concat(dimension)), inputs);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. {@code exclusive} is false. {@code reverse} is false.
   */
  public SDVariable cumprod(SDVariable x, int... dimensions) {
    return cumprod((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. {@code exclusive} is false. {@code reverse} is false. It is called {@code
   * name}.
   */
  public SDVariable cumprod(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("cumprod", new Operation.Running(ScanOp.PRODUCT, false, false, Node.copy("cumprod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end.
   */
  public SDVariable cumprod(SDVariable x, boolean exclusive, boolean reverse, int... dimensions) {
    return cumprod((String) null, x, exclusive, reverse, dimensions);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. It is called {@code name}.
   */
  public SDVariable cumprod(
      @Nullable String name, SDVariable x, boolean exclusive, boolean reverse, int... dimensions) {
    return graph().apply(
        name,
        new Node("cumprod", new Operation.Running(ScanOp.PRODUCT, exclusive, reverse, Node.copy("cumprod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. {@code exclusive} is false. {@code reverse} is false.
   */
  public SDVariable cumsum(SDVariable x, int... dimensions) {
    return cumsum((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. {@code exclusive} is false. {@code reverse} is false. It is called {@code
   * name}.
   */
  public SDVariable cumsum(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("cumsum", new Operation.Running(ScanOp.SUM, false, false, Node.copy("cumsum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end.
   */
  public SDVariable cumsum(SDVariable x, boolean exclusive, boolean reverse, int... dimensions) {
    return cumsum((String) null, x, exclusive, reverse, dimensions);
  }

  /**
   * Returns a new variable of the running totals along {@code dimensions}, or through all elements
   * if none is given. An {@code exclusive} total leaves out its own element, and {@code reverse}
   * starts from the end. It is called {@code name}.
   */
  public SDVariable cumsum(
      @Nullable String name, SDVariable x, boolean exclusive, boolean reverse, int... dimensions) {
    return graph().apply(
        name,
        new Node("cumsum", new Operation.Running(ScanOp.SUM, exclusive, reverse, Node.copy("cumsum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of {@code x * y} along {@code dimensions}, or along all if
   * none is given.
   */
  public SDVariable dot(SDVariable x, SDVariable y, int... dimensions) {
    return dot((String) null, x, y, dimensions);
  }

  /**
   * Returns a new variable of the sum of {@code x * y} along {@code dimensions}, or along all if
   * none is given. It is called {@code name}.
   */
  public SDVariable dot(@Nullable String name, SDVariable x, SDVariable y, int... dimensions) {
    return graph().apply(
        name, new Node("dot", new Operation.Dot(Node.copy("dot", dimensions))), x, y);
  }

  /**
   * Returns new variables of the slices of {@code x} dealt out to {@code count} arrays. {@code
   * partitions} has the shape of the leading axes, and says where each goes.
   */
  public SDVariable[] dynamicPartition(SDVariable x, SDVariable partitions, int count) {
    return dynamicPartition((String[]) null, x, partitions, count);
  }

  /**
   * Returns new variables of the slices of {@code x} dealt out to {@code count} arrays. {@code
   * partitions} has the shape of the leading axes, and says where each goes. {@code name} has a
   * name for each.
   */
  public SDVariable[] dynamicPartition(
      String @Nullable [] name, SDVariable x, SDVariable partitions, int count) {
    return graph().applyAll(
        name, new Node("dynamicPartition", new Operation.DynamicPartition(count)), x, partitions);
  }

  /** Returns a new variable of whether {@code x} equals {@code y}, for each element. */
  public SDVariable eq(SDVariable x, SDVariable y) {
    return eq((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable eq(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("eq", new Operation.Binary(BinaryOp.EQ)), x, y);
  }

  /** Returns a new variable of whether {@code x} equals {@code y}, for each element. */
  public SDVariable eq(SDVariable x, double y) {
    return eq((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} equals {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable eq(@Nullable String name, SDVariable x, double y) {
    return graph().apply(name, new Node("eq", new Operation.WithNumber(BinaryOp.EQ, y, false)), x);
  }

  /**
   * Returns a new variable of the elements with a new axis of size 1, which is at {@code axis} of
   * the result.
   */
  public SDVariable expandDims(SDVariable x, int axis) {
    return expandDims((String) null, x, axis);
  }

  /**
   * Returns a new variable of the elements with a new axis of size 1, which is at {@code axis} of
   * the result. It is called {@code name}.
   */
  public SDVariable expandDims(@Nullable String name, SDVariable x, int axis) {
    return graph().apply(name, new Node("expandDims", new Operation.ExpandDims(axis)), x);
  }

  /** Returns a new variable of {@code value} in the shape that {@code shape} holds. */
  public SDVariable fill(SDVariable shape, DataType dataType, double value) {
    return fill((String) null, shape, dataType, value);
  }

  /**
   * Returns a new variable of {@code value} in the shape that {@code shape} holds. It is called
   * {@code name}.
   */
  public SDVariable fill(@Nullable String name, SDVariable shape, DataType dataType, double value) {
    return graph().apply(name, new Node("fill", new Operation.Filled(dataType, value)), shape);
  }

  /**
   * Returns a new variable of the elements of all {@code inputs}, each in c order, as one vector.
   */
  public SDVariable flatten(SDVariable... inputs) {
    return flatten((String) null, inputs);
  }

  /**
   * Returns a new variable of the elements of all {@code inputs}, each in c order, as one vector.
   * It is called {@code name}.
   */
  public SDVariable flatten(@Nullable String name, SDVariable... inputs) {
    return graph().apply(name, new Node("flatten", new Operation.Flatten(false)), inputs);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of {@code axis}. The shape
   * of {@code indices} takes the place of that axis.
   */
  public SDVariable gather(SDVariable x, SDVariable indices, int axis) {
    return gather((String) null, x, indices, axis);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of {@code axis}. The shape
   * of {@code indices} takes the place of that axis. It is called {@code name}.
   */
  public SDVariable gather(@Nullable String name, SDVariable x, SDVariable indices, int axis) {
    return graph().apply(name, new Node("gather", new Operation.Gather(axis)), x, indices);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of {@code axis}. As in
   * ND4J, a single index keeps the axis here, unlike in {@code Nd4j.base()}.
   */
  public SDVariable gather(SDVariable x, int[] indices, int axis) {
    return gather((String) null, x, indices, axis);
  }

  /**
   * Returns a new variable of the slices of {@code x} at {@code indices} of {@code axis}. As in
   * ND4J, a single index keeps the axis here, unlike in {@code Nd4j.base()}. It is called {@code
   * name}.
   */
  public SDVariable gather(@Nullable String name, SDVariable x, int[] indices, int axis) {
    return graph().apply(
        name,
        new Node("gather", new Operation.GatherListed(Node.copy("gather", indices), axis)),
        x);
  }

  /**
   * Returns a new variable of the parts of {@code x} whose leading indices lie along the last axis
   * of {@code coordinates}.
   */
  public SDVariable gatherNd(SDVariable x, SDVariable coordinates) {
    return gatherNd((String) null, x, coordinates);
  }

  /**
   * Returns a new variable of the parts of {@code x} whose leading indices lie along the last axis
   * of {@code coordinates}. It is called {@code name}.
   */
  public SDVariable gatherNd(@Nullable String name, SDVariable x, SDVariable coordinates) {
    return graph().apply(name, new Node("gatherNd", new Operation.GatherNd()), x, coordinates);
  }

  /** Returns a new variable of whether {@code x} is above {@code y}, for each element. */
  public SDVariable gt(SDVariable x, SDVariable y) {
    return gt((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable gt(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("gt", new Operation.Binary(BinaryOp.GT)), x, y);
  }

  /** Returns a new variable of whether {@code x} is above {@code y}, for each element. */
  public SDVariable gt(SDVariable x, double y) {
    return gt((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is above {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable gt(@Nullable String name, SDVariable x, double y) {
    return graph().apply(name, new Node("gt", new Operation.WithNumber(BinaryOp.GT, y, false)), x);
  }

  /** Returns a new variable of whether {@code x} is at least {@code y}, for each element. */
  public SDVariable gte(SDVariable x, SDVariable y) {
    return gte((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable gte(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("gte", new Operation.Binary(BinaryOp.GTE)), x, y);
  }

  /** Returns a new variable of whether {@code x} is at least {@code y}, for each element. */
  public SDVariable gte(SDVariable x, double y) {
    return gte((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at least {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable gte(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name, new Node("gte", new Operation.WithNumber(BinaryOp.GTE, y, false)), x);
  }

  /** Returns a new variable of the same values. */
  public SDVariable identity(SDVariable x) {
    return identity((String) null, x);
  }

  /** Returns a new variable of the same values. It is called {@code name}. */
  public SDVariable identity(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("identity", new Operation.Identity()), x);
  }

  /** Returns a new variable of the permutation that undoes the vector {@code x}. */
  public SDVariable invertPermutation(SDVariable x) {
    return invertPermutation((String) null, x);
  }

  /**
   * Returns a new variable of the permutation that undoes the vector {@code x}. It is called {@code
   * name}.
   */
  public SDVariable invertPermutation(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("invertPermutation", new Operation.InvertPermutation()), x);
  }

  /** Returns a new variable of whether the type is any but BOOL, at rank 0. */
  public SDVariable isNumericTensor(SDVariable x) {
    return isNumericTensor((String) null, x);
  }

  /**
   * Returns a new variable of whether the type is any but BOOL, at rank 0. It is called {@code
   * name}.
   */
  public SDVariable isNumericTensor(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("isNumericTensor", new Operation.IsNumericTensor()), x);
  }

  /**
   * Returns a new variable of {@code count} evenly spaced values from {@code first} to {@code
   * last}, both included.
   */
  public SDVariable linspace(DataType dataType, double first, double last, long count) {
    return linspace((String) null, dataType, first, last, count);
  }

  /**
   * Returns a new variable of {@code count} evenly spaced values from {@code first} to {@code
   * last}, both included. It is called {@code name}.
   */
  public SDVariable linspace(
      @Nullable String name, DataType dataType, double first, double last, long count) {
    return graph().apply(
        name, new Node("linspace", new Operation.Linspace(dataType, first, last, count)));
  }

  /**
   * Returns a new variable of {@code count} evenly spaced values from {@code first} to {@code
   * last}, both included. Each of those holds one number.
   */
  public SDVariable linspace(
      SDVariable first, SDVariable last, SDVariable count, DataType dataType) {
    return linspace((String) null, first, last, count, dataType);
  }

  /**
   * Returns a new variable of {@code count} evenly spaced values from {@code first} to {@code
   * last}, both included. Each of those holds one number. It is called {@code name}.
   */
  public SDVariable linspace(
      @Nullable String name,
      SDVariable first,
      SDVariable last,
      SDVariable count,
      DataType dataType) {
    return graph().apply(
        name, new Node("linspace", new Operation.LinspaceBy(dataType)), first, last, count);
  }

  /** Returns a new variable of whether {@code x} is below {@code y}, for each element. */
  public SDVariable lt(SDVariable x, SDVariable y) {
    return lt((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable lt(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("lt", new Operation.Binary(BinaryOp.LT)), x, y);
  }

  /** Returns a new variable of whether {@code x} is below {@code y}, for each element. */
  public SDVariable lt(SDVariable x, double y) {
    return lt((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is below {@code y}, for each element. It is called
   * {@code name}.
   */
  public SDVariable lt(@Nullable String name, SDVariable x, double y) {
    return graph().apply(name, new Node("lt", new Operation.WithNumber(BinaryOp.LT, y, false)), x);
  }

  /** Returns a new variable of whether {@code x} is at most {@code y}, for each element. */
  public SDVariable lte(SDVariable x, SDVariable y) {
    return lte((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable lte(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("lte", new Operation.Binary(BinaryOp.LTE)), x, y);
  }

  /** Returns a new variable of whether {@code x} is at most {@code y}, for each element. */
  public SDVariable lte(SDVariable x, double y) {
    return lte((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} is at most {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable lte(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name, new Node("lte", new Operation.WithNumber(BinaryOp.LTE, y, false)), x);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable max(SDVariable x, int... dimensions) {
    return max((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, false, Node.copy("max", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable max(SDVariable x, boolean keepDims, int... dimensions) {
    return max((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("max", new Operation.Reduce(ReduceOp.MAX, keepDims, Node.copy("max", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable max(SDVariable x, SDVariable y) {
    return max((String) null, x, y);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable max(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("max", new Operation.Binary(BinaryOp.MAX)), x, y);
  }

  /** Returns a new variable of the mean along {@code dimensions}. */
  public SDVariable mean(SDVariable x, int... dimensions) {
    return mean((String) null, x, dimensions);
  }

  /** Returns a new variable of the mean along {@code dimensions}. It is called {@code name}. */
  public SDVariable mean(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, false, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, boolean keepDims, int... dimensions) {
    return mean((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the mean along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("mean", new Operation.Reduce(ReduceOp.MEAN, keepDims, Node.copy("mean", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable mean(SDVariable x, SDVariable dimensions) {
    return mean((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable mean(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph().apply(
        name, new Node("mean", new Operation.ReduceBy(ReduceOp.MEAN, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable mean(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return mean((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable mean(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph().apply(
        name, new Node("mean", new Operation.ReduceBy(ReduceOp.MEAN, keepDims)), x, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is.
   */
  public SDVariable min(SDVariable x, int... dimensions) {
    return min((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, false, Node.copy("min", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable min(SDVariable x, boolean keepDims, int... dimensions) {
    return min((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the smallest value along {@code dimensions}. It is NaN if any value
   * is. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("min", new Operation.Reduce(ReduceOp.MIN, keepDims, Node.copy("min", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable min(SDVariable x, SDVariable y) {
    return min((String) null, x, y);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable min(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("min", new Operation.Binary(BinaryOp.MIN)), x, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public SDVariable mmul(SDVariable x, SDVariable y) {
    return mmul((String) null, x, y);
  }

  /**
   * Returns a new variable of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}. It is called {@code name}.
   */
  public SDVariable mmul(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("mmul", new Operation.Mmul()), x, y);
  }

  /**
   * Returns a new variable of the matrix product, with the last two axes of either factor or of the
   * result exchanged.
   */
  public SDVariable mmul(
      SDVariable x, SDVariable y, boolean transposeX, boolean transposeY, boolean transposeResult) {
    return mmul((String) null, x, y, transposeX, transposeY, transposeResult);
  }

  /**
   * Returns a new variable of the matrix product, with the last two axes of either factor or of the
   * result exchanged. It is called {@code name}.
   */
  public SDVariable mmul(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) {
    return graph().apply(
        name,
        new Node("mmul", new Operation.TurnedProduct(transposeX, transposeY, transposeResult)),
        x,
        y);
  }

  /** Returns a new variable of whether {@code x} differs from {@code y}, for each element. */
  public SDVariable neq(SDVariable x, SDVariable y) {
    return neq((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable neq(@Nullable String name, SDVariable x, SDVariable y) {
    return graph().apply(name, new Node("neq", new Operation.Binary(BinaryOp.NEQ)), x, y);
  }

  /** Returns a new variable of whether {@code x} differs from {@code y}, for each element. */
  public SDVariable neq(SDVariable x, double y) {
    return neq((String) null, x, y);
  }

  /**
   * Returns a new variable of whether {@code x} differs from {@code y}, for each element. It is
   * called {@code name}.
   */
  public SDVariable neq(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name, new Node("neq", new Operation.WithNumber(BinaryOp.NEQ, y, false)), x);
  }

  /** Returns a new variable of the sum of the absolute values along {@code dimensions}. */
  public SDVariable norm1(SDVariable x, int... dimensions) {
    return norm1((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. It is called
   * {@code name}.
   */
  public SDVariable norm1(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, false, Node.copy("norm1", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm1(SDVariable x, boolean keepDims, int... dimensions) {
    return norm1((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the absolute values along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm1(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm1", new Operation.Reduce(ReduceOp.NORM1, keepDims, Node.copy("norm1", dimensions))),
        x);
  }

  /** Returns a new variable of the root of the sum of the squares along {@code dimensions}. */
  public SDVariable norm2(SDVariable x, int... dimensions) {
    return norm2((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. It is
   * called {@code name}.
   */
  public SDVariable norm2(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, false, Node.copy("norm2", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable norm2(SDVariable x, boolean keepDims, int... dimensions) {
    return norm2((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable norm2(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("norm2", new Operation.Reduce(ReduceOp.NORM2, keepDims, Node.copy("norm2", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type.
   */
  public SDVariable normmax(SDVariable x, int... dimensions) {
    return normmax((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. It is called {@code name}.
   */
  public SDVariable normmax(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("normmax", new Operation.Reduce(ReduceOp.NORM_MAX, false, Node.copy("normmax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable normmax(SDVariable x, boolean keepDims, int... dimensions) {
    return normmax((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the largest absolute value along {@code dimensions}. Integers give
   * the default floating-point type. The axes stay, with size 1, if {@code keepDims} is set. It is
   * called {@code name}.
   */
  public SDVariable normmax(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("normmax", new Operation.Reduce(ReduceOp.NORM_MAX, keepDims, Node.copy("normmax", dimensions))),
        x);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere. {@code axis} is -1. {@code on} is 1.0. {@code
   * off} is 0.0. {@code dataType} is DataType.FLOAT.
   */
  public SDVariable oneHot(SDVariable indices, int depth) {
    return oneHot((String) null, indices, depth);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere. {@code axis} is -1. {@code on} is 1.0. {@code
   * off} is 0.0. {@code dataType} is DataType.FLOAT. It is called {@code name}.
   */
  public SDVariable oneHot(@Nullable String name, SDVariable indices, int depth) {
    return graph().apply(
        name,
        new Node("oneHot", new Operation.OneHot(depth, -1, 1.0, 0.0, DataType.FLOAT)),
        indices);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere.
   */
  public SDVariable oneHot(
      SDVariable indices, int depth, int axis, double on, double off, DataType dataType) {
    return oneHot((String) null, indices, depth, axis, on, off, dataType);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere. It is called {@code name}.
   */
  public SDVariable oneHot(
      @Nullable String name,
      SDVariable indices,
      int depth,
      int axis,
      double on,
      double off,
      DataType dataType) {
    return graph().apply(
        name, new Node("oneHot", new Operation.OneHot(depth, axis, on, off, dataType)), indices);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere. {@code dataType} is DataType.FLOAT.
   */
  public SDVariable oneHot(SDVariable indices, int depth, int axis, double on, double off) {
    return oneHot((String) null, indices, depth, axis, on, off);
  }

  /**
   * Returns a new variable of {@code on} at each of {@code indices} along a new {@code axis} of
   * size {@code depth}, and {@code off} elsewhere. {@code dataType} is DataType.FLOAT. It is called
   * {@code name}.
   */
  public SDVariable oneHot(
      @Nullable String name, SDVariable indices, int depth, int axis, double on, double off) {
    return graph().apply(
        name,
        new Node("oneHot", new Operation.OneHot(depth, axis, on, off, DataType.FLOAT)),
        indices);
  }

  /** Returns a new variable of ones in the type and the shape of {@code x}. */
  public SDVariable onesLike(SDVariable x) {
    return onesLike((String) null, x);
  }

  /**
   * Returns a new variable of ones in the type and the shape of {@code x}. It is called {@code
   * name}.
   */
  public SDVariable onesLike(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("onesLike", new Operation.OnesLike()), x);
  }

  /** Returns a new variable of ones of {@code dataType} in the shape of {@code x}. */
  public SDVariable onesLike(SDVariable x, DataType dataType) {
    return onesLike((String) null, x, dataType);
  }

  /**
   * Returns a new variable of ones of {@code dataType} in the shape of {@code x}. It is called
   * {@code name}.
   */
  public SDVariable onesLike(@Nullable String name, SDVariable x, DataType dataType) {
    return graph().apply(name, new Node("onesLike", new Operation.OnesAs(dataType)), x);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}.
   */
  public SDVariable permute(SDVariable x, int... dimensions) {
    return permute((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is {@code dimensions[i]}
   * of {@code x}. It is called {@code name}.
   */
  public SDVariable permute(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name, new Node("permute", new Operation.Permute(Node.copy("permute", dimensions))), x);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is element {@code i} of
   * {@code dimensions}.
   */
  public SDVariable permute(SDVariable x, SDVariable dimensions) {
    return permute((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the elements with other axes: axis {@code i} is element {@code i} of
   * {@code dimensions}. It is called {@code name}.
   */
  public SDVariable permute(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph().apply(name, new Node("permute", new Operation.PermuteBy()), x, dimensions);
  }

  /** Returns a new variable of the product along {@code dimensions}. */
  public SDVariable prod(SDVariable x, int... dimensions) {
    return prod((String) null, x, dimensions);
  }

  /** Returns a new variable of the product along {@code dimensions}. It is called {@code name}. */
  public SDVariable prod(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, false, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, boolean keepDims, int... dimensions) {
    return prod((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("prod", new Operation.Reduce(ReduceOp.PROD, keepDims, Node.copy("prod", dimensions))),
        x);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public SDVariable prod(SDVariable x, SDVariable dimensions) {
    return prod((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. It is called {@code name}.
   */
  public SDVariable prod(@Nullable String name, SDVariable x, SDVariable dimensions) {
    return graph().apply(
        name, new Node("prod", new Operation.ReduceBy(ReduceOp.PROD, false)), x, dimensions);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable prod(SDVariable x, SDVariable dimensions, boolean keepDims) {
    return prod((String) null, x, dimensions, keepDims);
  }

  /**
   * Returns a new variable of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set. It is called {@code
   * name}.
   */
  public SDVariable prod(
      @Nullable String name, SDVariable x, SDVariable dimensions, boolean keepDims) {
    return graph().apply(
        name, new Node("prod", new Operation.ReduceBy(ReduceOp.PROD, keepDims)), x, dimensions);
  }

  /**
   * Returns a new variable of the values from {@code begin} to before {@code end}, {@code step}
   * apart.
   */
  public SDVariable range(double begin, double end, double step, DataType dataType) {
    return range((String) null, begin, end, step, dataType);
  }

  /**
   * Returns a new variable of the values from {@code begin} to before {@code end}, {@code step}
   * apart. It is called {@code name}.
   */
  public SDVariable range(
      @Nullable String name, double begin, double end, double step, DataType dataType) {
    return graph().apply(name, new Node("range", new Operation.Arange(begin, end, step, dataType)));
  }

  /**
   * Returns a new variable of the values from {@code begin} to before {@code end}, {@code step}
   * apart. Each of those holds one number.
   */
  public SDVariable range(SDVariable begin, SDVariable end, SDVariable step, DataType dataType) {
    return range((String) null, begin, end, step, dataType);
  }

  /**
   * Returns a new variable of the values from {@code begin} to before {@code end}, {@code step}
   * apart. Each of those holds one number. It is called {@code name}.
   */
  public SDVariable range(
      @Nullable String name, SDVariable begin, SDVariable end, SDVariable step, DataType dataType) {
    return graph().apply(
        name, new Node("range", new Operation.ArangeBy(dataType)), begin, end, step);
  }

  /** Returns a new variable of the INT number of axes. */
  public SDVariable rank(SDVariable x) {
    return rank((String) null, x);
  }

  /** Returns a new variable of the INT number of axes. It is called {@code name}. */
  public SDVariable rank(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("rank", new Operation.RankOf()), x);
  }

  /**
   * Returns a new variable of {@code x} with each slice along {@code axis} repeated: by its own
   * count, or all by one.
   */
  public SDVariable repeat(SDVariable x, SDVariable counts, int axis) {
    return repeat((String) null, x, counts, axis);
  }

  /**
   * Returns a new variable of {@code x} with each slice along {@code axis} repeated: by its own
   * count, or all by one. It is called {@code name}.
   */
  public SDVariable repeat(@Nullable String name, SDVariable x, SDVariable counts, int axis) {
    return graph().apply(name, new Node("repeat", new Operation.Repeat(axis)), x, counts);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1.
   */
  public SDVariable reshape(SDVariable x, long... shape) {
    return reshape((String) null, x, shape);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in another {@code shape}. One size
   * may be -1. It is called {@code name}.
   */
  public SDVariable reshape(@Nullable String name, SDVariable x, long... shape) {
    return graph().apply(
        name, new Node("reshape", new Operation.Reshape(Node.copy("reshape", shape))), x);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in the shape that {@code shape}
   * holds. One size may be -1.
   */
  public SDVariable reshape(SDVariable x, SDVariable shape) {
    return reshape((String) null, x, shape);
  }

  /**
   * Returns a new variable of the elements, counted in c order, in the shape that {@code shape}
   * holds. One size may be -1. It is called {@code name}.
   */
  public SDVariable reshape(@Nullable String name, SDVariable x, SDVariable shape) {
    return graph().apply(name, new Node("reshape", new Operation.ReshapeTo()), x, shape);
  }

  /** Returns a new variable of the elements backwards along {@code dimensions}. */
  public SDVariable reverse(SDVariable x, int... dimensions) {
    return reverse((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the elements backwards along {@code dimensions}. It is called {@code
   * name}.
   */
  public SDVariable reverse(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name, new Node("reverse", new Operation.Reverse(Node.copy("reverse", dimensions))), x);
  }

  /**
   * Returns a new variable of {@code x} with the first {@code lengths[i]} steps of each example
   * {@code i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}.
   * {@code seqDim} is -1. {@code batchDim} is 0.
   */
  public SDVariable reverseSequence(SDVariable x, SDVariable lengths) {
    return reverseSequence((String) null, x, lengths);
  }

  /**
   * Returns a new variable of {@code x} with the first {@code lengths[i]} steps of each example
   * {@code i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}.
   * {@code seqDim} is -1. {@code batchDim} is 0. It is called {@code name}.
   */
  public SDVariable reverseSequence(@Nullable String name, SDVariable x, SDVariable lengths) {
    return graph().apply(
        name, new Node("reverseSequence", new Operation.ReverseSequence(-1, 0)), x, lengths);
  }

  /**
   * Returns a new variable of {@code x} with the first {@code lengths[i]} steps of each example
   * {@code i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}.
   */
  public SDVariable reverseSequence(SDVariable x, SDVariable lengths, int seqDim, int batchDim) {
    return reverseSequence((String) null, x, lengths, seqDim, batchDim);
  }

  /**
   * Returns a new variable of {@code x} with the first {@code lengths[i]} steps of each example
   * {@code i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}. It is
   * called {@code name}.
   */
  public SDVariable reverseSequence(
      @Nullable String name, SDVariable x, SDVariable lengths, int seqDim, int batchDim) {
    return graph().apply(
        name,
        new Node("reverseSequence", new Operation.ReverseSequence(seqDim, batchDim)),
        x,
        lengths);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public SDVariable scalarFloorMod(SDVariable x, double y) {
    return scalarFloorMod((String) null, x, y);
  }

  /**
   * Returns a new variable of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element. It is called {@code name}.
   */
  public SDVariable scalarFloorMod(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name,
        new Node("scalarFloorMod", new Operation.WithNumber(BinaryOp.FLOOR_MOD, y, false)),
        x);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable scalarMax(SDVariable x, double y) {
    return scalarMax((String) null, x, y);
  }

  /**
   * Returns a new variable of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable scalarMax(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name, new Node("scalarMax", new Operation.WithNumber(BinaryOp.MAX, y, false)), x);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public SDVariable scalarMin(SDVariable x, double y) {
    return scalarMin((String) null, x, y);
  }

  /**
   * Returns a new variable of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}. It is called {@code name}.
   */
  public SDVariable scalarMin(@Nullable String name, SDVariable x, double y) {
    return graph().apply(
        name, new Node("scalarMin", new Operation.WithNumber(BinaryOp.MIN, y, false)), x);
  }

  /** Returns a new variable of {@code value} in the type and the shape of {@code x}. */
  public SDVariable scalarSet(SDVariable x, double value) {
    return scalarSet((String) null, x, value);
  }

  /**
   * Returns a new variable of {@code value} in the type and the shape of {@code x}. It is called
   * {@code name}.
   */
  public SDVariable scalarSet(@Nullable String name, SDVariable x, double value) {
    return graph().apply(name, new Node("scalarSet", new Operation.FullLike(value)), x);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterAdd(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterAdd((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterAdd(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name, new Node("scatterAdd", new Operation.Scatter(ScatterOp.ADD)), x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterDiv(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterDiv((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterDiv(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name, new Node("scatterDiv", new Operation.Scatter(ScatterOp.DIVIDE)), x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterMax(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterMax((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterMax(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name, new Node("scatterMax", new Operation.Scatter(ScatterOp.MAX)), x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterMin(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterMin((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterMin(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name, new Node("scatterMin", new Operation.Scatter(ScatterOp.MIN)), x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterMul(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterMul((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterMul(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name,
        new Node("scatterMul", new Operation.Scatter(ScatterOp.MULTIPLY)),
        x,
        indices,
        updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterSub(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterSub((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterSub(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name,
        new Node("scatterSub", new Operation.Scatter(ScatterOp.SUBTRACT)),
        x,
        indices,
        updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}.
   */
  public SDVariable scatterUpdate(SDVariable x, SDVariable indices, SDVariable updates) {
    return scatterUpdate((String) null, x, indices, updates);
  }

  /**
   * Returns a new variable of {@code x} with {@code updates} combined into its slices at {@code
   * indices}. It is called {@code name}.
   */
  public SDVariable scatterUpdate(
      @Nullable String name, SDVariable x, SDVariable indices, SDVariable updates) {
    return graph().apply(
        name,
        new Node("scatterUpdate", new Operation.Scatter(ScatterOp.ASSIGN)),
        x,
        indices,
        updates);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results.
   */
  public SDVariable segmentMax(SDVariable data, SDVariable ids) {
    return segmentMax((String) null, data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results. It is called {@code name}.
   */
  public SDVariable segmentMax(@Nullable String name, SDVariable data, SDVariable ids) {
    return graph().apply(
        name, new Node("segmentMax", new Operation.Segment(SegmentOp.MAX)), data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results.
   */
  public SDVariable segmentMean(SDVariable data, SDVariable ids) {
    return segmentMean((String) null, data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results. It is called {@code name}.
   */
  public SDVariable segmentMean(@Nullable String name, SDVariable data, SDVariable ids) {
    return graph().apply(
        name, new Node("segmentMean", new Operation.Segment(SegmentOp.MEAN)), data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results.
   */
  public SDVariable segmentMin(SDVariable data, SDVariable ids) {
    return segmentMin((String) null, data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results. It is called {@code name}.
   */
  public SDVariable segmentMin(@Nullable String name, SDVariable data, SDVariable ids) {
    return graph().apply(
        name, new Node("segmentMin", new Operation.Segment(SegmentOp.MIN)), data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results.
   */
  public SDVariable segmentProd(SDVariable data, SDVariable ids) {
    return segmentProd((String) null, data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results. It is called {@code name}.
   */
  public SDVariable segmentProd(@Nullable String name, SDVariable data, SDVariable ids) {
    return graph().apply(
        name, new Node("segmentProd", new Operation.Segment(SegmentOp.PROD)), data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results.
   */
  public SDVariable segmentSum(SDVariable data, SDVariable ids) {
    return segmentSum((String) null, data, ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, which must
   * ascend. The last id sets the number of results. It is called {@code name}.
   */
  public SDVariable segmentSum(@Nullable String name, SDVariable data, SDVariable ids) {
    return graph().apply(
        name, new Node("segmentSum", new Operation.Segment(SegmentOp.SUM)), data, ids);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis of
   * size {@code longest}, and zeros after them.
   */
  public SDVariable sequenceMask(SDVariable lengths, int longest, DataType dataType) {
    return sequenceMask((String) null, lengths, longest, dataType);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis of
   * size {@code longest}, and zeros after them. It is called {@code name}.
   */
  public SDVariable sequenceMask(
      @Nullable String name, SDVariable lengths, int longest, DataType dataType) {
    return graph().apply(
        name, new Node("sequenceMask", new Operation.SequenceMask(longest, dataType)), lengths);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis that
   * is as long as the longest, and zeros after them.
   */
  public SDVariable sequenceMask(SDVariable lengths, DataType dataType) {
    return sequenceMask((String) null, lengths, dataType);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis that
   * is as long as the longest, and zeros after them. It is called {@code name}.
   */
  public SDVariable sequenceMask(@Nullable String name, SDVariable lengths, DataType dataType) {
    return graph().apply(
        name, new Node("sequenceMask", new Operation.FittedSequenceMask(dataType)), lengths);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis,
   * whose size {@code longest} holds, and zeros after them.
   */
  public SDVariable sequenceMask(SDVariable lengths, SDVariable longest, DataType dataType) {
    return sequenceMask((String) null, lengths, longest, dataType);
  }

  /**
   * Returns a new variable of ones for the first {@code lengths} positions of a new last axis,
   * whose size {@code longest} holds, and zeros after them. It is called {@code name}.
   */
  public SDVariable sequenceMask(
      @Nullable String name, SDVariable lengths, SDVariable longest, DataType dataType) {
    return graph().apply(
        name, new Node("sequenceMask", new Operation.SequenceMaskBy(dataType)), lengths, longest);
  }

  /** Returns a new variable of the LONG size of each axis. */
  public SDVariable shape(SDVariable x) {
    return shape((String) null, x);
  }

  /** Returns a new variable of the LONG size of each axis. It is called {@code name}. */
  public SDVariable shape(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("shape", new Operation.ShapeOf()), x);
  }

  /** Returns a new variable of the LONG number of elements. */
  public SDVariable size(SDVariable x) {
    return size((String) null, x);
  }

  /** Returns a new variable of the LONG number of elements. It is called {@code name}. */
  public SDVariable size(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("size", new Operation.SizeOf()), x);
  }

  /** Returns a new variable of the LONG size of the axis {@code dimension}. */
  public SDVariable sizeAt(SDVariable x, int dimension) {
    return sizeAt((String) null, x, dimension);
  }

  /**
   * Returns a new variable of the LONG size of the axis {@code dimension}. It is called {@code
   * name}.
   */
  public SDVariable sizeAt(@Nullable String name, SDVariable x, int dimension) {
    return graph().apply(name, new Node("sizeAt", new Operation.SizeAt(dimension)), x);
  }

  /**
   * Returns a new variable of the block of {@code sizes} that starts at {@code begins}. A size of
   * -1 takes the rest of its axis.
   */
  public SDVariable slice(SDVariable x, int[] begins, int... sizes) {
    return slice((String) null, x, begins, sizes);
  }

  /**
   * Returns a new variable of the block of {@code sizes} that starts at {@code begins}. A size of
   * -1 takes the rest of its axis. It is called {@code name}.
   */
  public SDVariable slice(@Nullable String name, SDVariable x, int[] begins, int... sizes) {
    return graph().apply(
        name,
        new Node("slice", new Operation.Block(Node.copy("slice", begins), Node.copy("slice", sizes))),
        x);
  }

  /**
   * Returns a new variable of the block of {@code sizes} that starts at {@code begins}. A size of
   * -1 takes the rest of its axis.
   */
  public SDVariable slice(SDVariable x, SDVariable begins, SDVariable sizes) {
    return slice((String) null, x, begins, sizes);
  }

  /**
   * Returns a new variable of the block of {@code sizes} that starts at {@code begins}. A size of
   * -1 takes the rest of its axis. It is called {@code name}.
   */
  public SDVariable slice(
      @Nullable String name, SDVariable x, SDVariable begins, SDVariable sizes) {
    return graph().apply(name, new Node("slice", new Operation.BlockAt()), x, begins, sizes);
  }

  /**
   * Returns a new variable of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0.
   */
  public SDVariable sparseToDense(
      SDVariable coordinates, SDVariable shape, SDVariable values, @Nullable SDVariable fill) {
    return sparseToDense((String) null, coordinates, shape, values, fill);
  }

  /**
   * Returns a new variable of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0. It is called {@code name}.
   */
  public SDVariable sparseToDense(
      @Nullable String name,
      SDVariable coordinates,
      SDVariable shape,
      SDVariable values,
      @Nullable SDVariable fill) {
    return graph().apply(
        name,
        new Node("sparseToDense", new Operation.SparseToDense(Operands.given(fill))),
        Operands.present(3, coordinates, shape, values, fill));
  }

  /**
   * Returns a new variable of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0. {@code fill} is null.
   */
  public SDVariable sparseToDense(SDVariable coordinates, SDVariable shape, SDVariable values) {
    return sparseToDense((String) null, coordinates, shape, values);
  }

  /**
   * Returns a new variable of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0. {@code fill} is null. It is
   * called {@code name}.
   */
  public SDVariable sparseToDense(
      @Nullable String name, SDVariable coordinates, SDVariable shape, SDVariable values) {
    return graph().apply(
        name,
        new Node("sparseToDense", new Operation.SparseToDense(Operands.given((Object) null))),
        Operands.present(3, coordinates, shape, values, null));
  }

  /** Returns new variables of the {@code count} equal parts along {@code dimension}. */
  public SDVariable[] split(SDVariable x, int count, int dimension) {
    return split((String[]) null, x, count, dimension);
  }

  /**
   * Returns new variables of the {@code count} equal parts along {@code dimension}. {@code name}
   * has a name for each.
   */
  public SDVariable[] split(String @Nullable [] name, SDVariable x, int count, int dimension) {
    return graph().applyAll(name, new Node("split", new Operation.Split(count, dimension)), x);
  }

  /**
   * Returns new variables of the {@code count} parts of the given {@code sizes} along {@code
   * dimension}.
   */
  public SDVariable[] splitV(SDVariable x, SDVariable sizes, int count, int dimension) {
    return splitV((String[]) null, x, sizes, count, dimension);
  }

  /**
   * Returns new variables of the {@code count} parts of the given {@code sizes} along {@code
   * dimension}. {@code name} has a name for each.
   */
  public SDVariable[] splitV(
      String @Nullable [] name, SDVariable x, SDVariable sizes, int count, int dimension) {
    return graph().applyAll(
        name, new Node("splitV", new Operation.SplitV(count, dimension)), x, sizes);
  }

  /** Returns a new variable of the sum of the squares along {@code dimensions}. */
  public SDVariable squaredNorm(SDVariable x, int... dimensions) {
    return squaredNorm((String) null, x, dimensions);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. It is called {@code
   * name}.
   */
  public SDVariable squaredNorm(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("squaredNorm", new Operation.Reduce(ReduceOp.SQUARED_NORM, false, Node.copy("squaredNorm", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set.
   */
  public SDVariable squaredNorm(SDVariable x, boolean keepDims, int... dimensions) {
    return squaredNorm((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable squaredNorm(
      @Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("squaredNorm", new Operation.Reduce(ReduceOp.SQUARED_NORM, keepDims, Node.copy("squaredNorm", dimensions))),
        x);
  }

  /** Returns a new variable of the elements without {@code axis}, whose size is 1. */
  public SDVariable squeeze(SDVariable x, int axis) {
    return squeeze((String) null, x, axis);
  }

  /**
   * Returns a new variable of the elements without {@code axis}, whose size is 1. It is called
   * {@code name}.
   */
  public SDVariable squeeze(@Nullable String name, SDVariable x, int axis) {
    return graph().apply(name, new Node("squeeze", new Operation.Squeeze(axis)), x);
  }

  /** Returns a new variable of {@code inputs} joined along a new {@code axis}. */
  public SDVariable stack(int axis, SDVariable... inputs) {
    return stack((String) null, axis, inputs);
  }

  /**
   * Returns a new variable of {@code inputs} joined along a new {@code axis}. It is called {@code
   * name}.
   */
  public SDVariable stack(@Nullable String name, int axis, SDVariable... inputs) {
    return graph().apply(name, new Node("stack", new Operation.Stack(axis)), inputs);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n.
   */
  public SDVariable standardDeviation(SDVariable x, boolean biasCorrected, int... dimensions) {
    return standardDeviation((String) null, x, biasCorrected, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. It is called {@code name}.
   */
  public SDVariable standardDeviation(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return graph().apply(
        name,
        new Node("standardDeviation", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, false, Node.copy("standardDeviation", dimensions))).called("std"),
        x);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public SDVariable standardDeviation(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return standardDeviation((String) null, x, biasCorrected, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the standard deviation along {@code dimensions}. It divides by n - 1
   * if {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set. It is called {@code name}.
   */
  public SDVariable standardDeviation(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return graph().apply(
        name,
        new Node("standardDeviation", new Operation.Reduce(biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD, keepDims, Node.copy("standardDeviation", dimensions))).called("std"),
        x);
  }

  /** Returns a new variable of the same values, which gradients treat as a constant. */
  public SDVariable stopGradient(SDVariable x) {
    return stopGradient((String) null, x);
  }

  /**
   * Returns a new variable of the same values, which gradients treat as a constant. It is called
   * {@code name}.
   */
  public SDVariable stopGradient(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("stopGradient", new Operation.StopGradient()), x);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. {@code beginMask} is 0.
   * {@code endMask} is 0. {@code ellipsisMask} is 0. {@code newAxisMask} is 0. {@code
   * shrinkAxisMask} is 0.
   */
  public SDVariable stridedSlice(SDVariable x, long[] begins, long[] ends, long... strides) {
    return stridedSlice((String) null, x, begins, ends, strides);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. {@code beginMask} is 0.
   * {@code endMask} is 0. {@code ellipsisMask} is 0. {@code newAxisMask} is 0. {@code
   * shrinkAxisMask} is 0. It is called {@code name}.
   */
  public SDVariable stridedSlice(
      @Nullable String name, SDVariable x, long[] begins, long[] ends, long... strides) {
    return graph().apply(
        name,
        new Node("stridedSlice", new Operation.StridedSlice(Node.copy("stridedSlice", begins), Node.copy("stridedSlice", ends), Node.copy("stridedSlice", strides), 0, 0, 0, 0, 0)),
        x);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry.
   */
  public SDVariable stridedSlice(
      SDVariable x,
      long[] begins,
      long[] ends,
      long[] strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return stridedSlice(
        (String) null,
        x,
        begins,
        ends,
        strides,
        beginMask,
        endMask,
        ellipsisMask,
        newAxisMask,
        shrinkAxisMask);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. It is called {@code name}.
   */
  public SDVariable stridedSlice(
      @Nullable String name,
      SDVariable x,
      long[] begins,
      long[] ends,
      long[] strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return graph().apply(
        name,
        new Node("stridedSlice", new Operation.StridedSlice(Node.copy("stridedSlice", begins), Node.copy("stridedSlice", ends), Node.copy("stridedSlice", strides), beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask)),
        x);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. {@code beginMask} is 0.
   * {@code endMask} is 0. {@code ellipsisMask} is 0. {@code newAxisMask} is 0. {@code
   * shrinkAxisMask} is 0.
   */
  public SDVariable stridedSlice(
      SDVariable x, SDVariable begins, SDVariable ends, SDVariable strides) {
    return stridedSlice((String) null, x, begins, ends, strides);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. {@code beginMask} is 0.
   * {@code endMask} is 0. {@code ellipsisMask} is 0. {@code newAxisMask} is 0. {@code
   * shrinkAxisMask} is 0. It is called {@code name}.
   */
  public SDVariable stridedSlice(
      @Nullable String name, SDVariable x, SDVariable begins, SDVariable ends, SDVariable strides) {
    return graph().apply(
        name,
        new Node("stridedSlice", new Operation.StridedSliceAt(0, 0, 0, 0, 0)),
        x,
        begins,
        ends,
        strides);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry.
   */
  public SDVariable stridedSlice(
      SDVariable x,
      SDVariable begins,
      SDVariable ends,
      SDVariable strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return stridedSlice(
        (String) null,
        x,
        begins,
        ends,
        strides,
        beginMask,
        endMask,
        ellipsisMask,
        newAxisMask,
        shrinkAxisMask);
  }

  /**
   * Returns a new variable of the elements from {@code begins} to before {@code ends} in {@code
   * strides}, as TensorFlow takes them. A mask has a bit for each entry. It is called {@code name}.
   */
  public SDVariable stridedSlice(
      @Nullable String name,
      SDVariable x,
      SDVariable begins,
      SDVariable ends,
      SDVariable strides,
      int beginMask,
      int endMask,
      int ellipsisMask,
      int newAxisMask,
      int shrinkAxisMask) {
    return graph().apply(
        name,
        new Node("stridedSlice", new Operation.StridedSliceAt(beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask)),
        x,
        begins,
        ends,
        strides);
  }

  /** Returns a new variable of the sum along {@code dimensions}. */
  public SDVariable sum(SDVariable x, int... dimensions) {
    return sum((String) null, x, dimensions);
  }

  /** Returns a new variable of the sum along {@code dimensions}. It is called {@code name}. */
  public SDVariable sum(@Nullable String name, SDVariable x, int... dimensions) {
    return graph().apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, false, Node.copy("sum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public SDVariable sum(SDVariable x, boolean keepDims, int... dimensions) {
    return sum((String) null, x, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the sum along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set. It is called {@code name}.
   */
  public SDVariable sum(@Nullable String name, SDVariable x, boolean keepDims, int... dimensions) {
    return graph().apply(
        name,
        new Node("sum", new Operation.Reduce(ReduceOp.SUM, keepDims, Node.copy("sum", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the sums of products over {@code axesOfX} and {@code axesOfY}, taken
   * in pairs. The other axes of {@code x} come first, then those of {@code y}. As in ND4J, the
   * flags make no difference. {@code transposeX} is false. {@code transposeY} is false. {@code
   * transposeResult} is false.
   */
  public SDVariable tensorMmul(SDVariable x, SDVariable y, int[] axesOfX, int... axesOfY) {
    return tensorMmul((String) null, x, y, axesOfX, axesOfY);
  }

  /**
   * Returns a new variable of the sums of products over {@code axesOfX} and {@code axesOfY}, taken
   * in pairs. The other axes of {@code x} come first, then those of {@code y}. As in ND4J, the
   * flags make no difference. {@code transposeX} is false. {@code transposeY} is false. {@code
   * transposeResult} is false. It is called {@code name}.
   */
  public SDVariable tensorMmul(
      @Nullable String name, SDVariable x, SDVariable y, int[] axesOfX, int... axesOfY) {
    return graph().apply(
        name,
        new Node("tensorMmul", new Operation.TensorMmul(Node.copy("tensorMmul", axesOfX), Node.copy("tensorMmul", axesOfY), false, false, false)),
        x,
        y);
  }

  /**
   * Returns a new variable of the sums of products over {@code axesOfX} and {@code axesOfY}, taken
   * in pairs. The other axes of {@code x} come first, then those of {@code y}. As in ND4J, the
   * flags make no difference.
   */
  public SDVariable tensorMmul(
      SDVariable x,
      SDVariable y,
      int[] axesOfX,
      int[] axesOfY,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) {
    return tensorMmul(
        (String) null, x, y, axesOfX, axesOfY, transposeX, transposeY, transposeResult);
  }

  /**
   * Returns a new variable of the sums of products over {@code axesOfX} and {@code axesOfY}, taken
   * in pairs. The other axes of {@code x} come first, then those of {@code y}. As in ND4J, the
   * flags make no difference. It is called {@code name}.
   */
  public SDVariable tensorMmul(
      @Nullable String name,
      SDVariable x,
      SDVariable y,
      int[] axesOfX,
      int[] axesOfY,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) {
    return graph().apply(
        name,
        new Node("tensorMmul", new Operation.TensorMmul(Node.copy("tensorMmul", axesOfX), Node.copy("tensorMmul", axesOfY), transposeX, transposeY, transposeResult)),
        x,
        y);
  }

  /**
   * Returns a new variable of {@code x} repeated along each axis, as often as {@code counts} say.
   * They are matched to the axes from the last.
   */
  public SDVariable tile(SDVariable x, int... counts) {
    return tile((String) null, x, counts);
  }

  /**
   * Returns a new variable of {@code x} repeated along each axis, as often as {@code counts} say.
   * They are matched to the axes from the last. It is called {@code name}.
   */
  public SDVariable tile(@Nullable String name, SDVariable x, int... counts) {
    return graph().apply(name, new Node("tile", new Operation.Tile(Node.copy("tile", counts))), x);
  }

  /**
   * Returns a new variable of {@code x} repeated along each axis, as often as {@code counts} say.
   * They are matched to the axes from the last.
   */
  public SDVariable tile(SDVariable x, SDVariable counts) {
    return tile((String) null, x, counts);
  }

  /**
   * Returns a new variable of {@code x} repeated along each axis, as often as {@code counts} say.
   * They are matched to the axes from the last. It is called {@code name}.
   */
  public SDVariable tile(@Nullable String name, SDVariable x, SDVariable counts) {
    return graph().apply(name, new Node("tile", new Operation.TileBy()), x, counts);
  }

  /** Returns a new variable of the elements with the axes in reverse. */
  public SDVariable transpose(SDVariable x) {
    return transpose((String) null, x);
  }

  /** Returns a new variable of the elements with the axes in reverse. It is called {@code name}. */
  public SDVariable transpose(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("transpose", new Operation.Transpose()), x);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentMax(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentMax((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMax(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMax", new Operation.UnsortedSegment(SegmentOp.MAX, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentMax(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentMax((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMax(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMax", new Operation.UnsortedSegmentBy(SegmentOp.MAX)),
        data,
        ids,
        count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentMean(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentMean((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMean(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMean", new Operation.UnsortedSegment(SegmentOp.MEAN, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentMean(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentMean((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMean(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMean", new Operation.UnsortedSegmentBy(SegmentOp.MEAN)),
        data,
        ids,
        count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentMin(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentMin((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMin(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMin", new Operation.UnsortedSegment(SegmentOp.MIN, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentMin(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentMin((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentMin(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentMin", new Operation.UnsortedSegmentBy(SegmentOp.MIN)),
        data,
        ids,
        count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentProd(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentProd((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentProd(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentProd", new Operation.UnsortedSegment(SegmentOp.PROD, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentProd(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentProd((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentProd(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentProd", new Operation.UnsortedSegmentBy(SegmentOp.PROD)),
        data,
        ids,
        count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentSqrtN(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentSqrtN((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentSqrtN(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentSqrtN", new Operation.UnsortedSegment(SegmentOp.SQRT_N, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentSqrtN(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentSqrtN((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentSqrtN(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentSqrtN", new Operation.UnsortedSegmentBy(SegmentOp.SQRT_N)),
        data,
        ids,
        count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results.
   */
  public SDVariable unsortedSegmentSum(SDVariable data, SDVariable ids, int count) {
    return unsortedSegmentSum((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into {@code
   * count} results. It is called {@code name}.
   */
  public SDVariable unsortedSegmentSum(
      @Nullable String name, SDVariable data, SDVariable ids, int count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentSum", new Operation.UnsortedSegment(SegmentOp.SUM, count)),
        data,
        ids);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds.
   */
  public SDVariable unsortedSegmentSum(SDVariable data, SDVariable ids, SDVariable count) {
    return unsortedSegmentSum((String) null, data, ids, count);
  }

  /**
   * Returns a new variable of the slices of {@code data} combined by their {@code ids}, into as
   * many results as {@code count} holds. It is called {@code name}.
   */
  public SDVariable unsortedSegmentSum(
      @Nullable String name, SDVariable data, SDVariable ids, SDVariable count) {
    return graph().apply(
        name,
        new Node("unsortedSegmentSum", new Operation.UnsortedSegmentBy(SegmentOp.SUM)),
        data,
        ids,
        count);
  }

  /** Returns new variables of the {@code count} slices along {@code axis}, without that axis. */
  public SDVariable[] unstack(SDVariable x, int axis, int count) {
    return unstack((String[]) null, x, axis, count);
  }

  /**
   * Returns new variables of the {@code count} slices along {@code axis}, without that axis. {@code
   * name} has a name for each.
   */
  public SDVariable[] unstack(String @Nullable [] name, SDVariable x, int axis, int count) {
    return graph().applyAll(name, new Node("unstack", new Operation.Unstack(axis, count)), x);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n.
   */
  public SDVariable variance(SDVariable x, boolean biasCorrected, int... dimensions) {
    return variance((String) null, x, biasCorrected, dimensions);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. It is called {@code name}.
   */
  public SDVariable variance(
      @Nullable String name, SDVariable x, boolean biasCorrected, int... dimensions) {
    return graph().apply(
        name,
        new Node("variance", new Operation.Reduce(biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, false, Node.copy("variance", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public SDVariable variance(
      SDVariable x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return variance((String) null, x, biasCorrected, keepDims, dimensions);
  }

  /**
   * Returns a new variable of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is set. It is
   * called {@code name}.
   */
  public SDVariable variance(
      @Nullable String name,
      SDVariable x,
      boolean biasCorrected,
      boolean keepDims,
      int... dimensions) {
    return graph().apply(
        name,
        new Node("variance", new Operation.Reduce(biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, keepDims, Node.copy("variance", dimensions))),
        x);
  }

  /**
   * Returns a new variable of the elements of {@code yes} where {@code mask} is not zero, and those
   * of {@code no} elsewhere, with broadcasting.
   */
  public SDVariable where(SDVariable yes, SDVariable no, SDVariable mask) {
    return where((String) null, yes, no, mask);
  }

  /**
   * Returns a new variable of the elements of {@code yes} where {@code mask} is not zero, and those
   * of {@code no} elsewhere, with broadcasting. It is called {@code name}.
   */
  public SDVariable where(@Nullable String name, SDVariable yes, SDVariable no, SDVariable mask) {
    return graph().apply(name, new Node("where", new Operation.Where()), yes, no, mask);
  }

  /**
   * Returns a new variable of a LONG row of indices for each element of {@code mask} that is not
   * zero.
   */
  public SDVariable where(SDVariable mask) {
    return where((String) null, mask);
  }

  /**
   * Returns a new variable of a LONG row of indices for each element of {@code mask} that is not
   * zero. It is called {@code name}.
   */
  public SDVariable where(@Nullable String name, SDVariable mask) {
    return graph().apply(name, new Node("where", new Operation.NonZero()), mask);
  }

  /**
   * Returns a new variable of the elements of {@code yes} where {@code mask} is not zero, and those
   * of {@code no} elsewhere, with broadcasting.
   */
  public SDVariable whereNumpy(SDVariable yes, SDVariable no, SDVariable mask) {
    return whereNumpy((String) null, yes, no, mask);
  }

  /**
   * Returns a new variable of the elements of {@code yes} where {@code mask} is not zero, and those
   * of {@code no} elsewhere, with broadcasting. It is called {@code name}.
   */
  public SDVariable whereNumpy(
      @Nullable String name, SDVariable yes, SDVariable no, SDVariable mask) {
    return graph().apply(name, new Node("whereNumpy", new Operation.Where()), yes, no, mask);
  }

  /** Returns a new variable of zeros in the type and the shape of {@code x}. */
  public SDVariable zerosLike(SDVariable x) {
    return zerosLike((String) null, x);
  }

  /**
   * Returns a new variable of zeros in the type and the shape of {@code x}. It is called {@code
   * name}.
   */
  public SDVariable zerosLike(@Nullable String name, SDVariable x) {
    return graph().apply(name, new Node("zerosLike", new Operation.FullLike(0)), x);
  }
}
