// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Comparisons, reductions and conversions. A reduction with no dimensions runs over all. Call these
 * through {@code NDBase}; this class only groups them.
 */
public abstract sealed class BaseFunctions extends BaseSelections
    permits NDBase {
  BaseFunctions() {}

  /** Returns a new BOOL array of whether no value is zero along {@code dimensions}. */
  public INDArray all(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("all", ReduceOp.ALL, x, dimensions, false);
  }

  /** Returns a new BOOL array of whether some value is not zero along {@code dimensions}. */
  public INDArray any(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("any", ReduceOp.ANY, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG index of the first largest value along {@code dimensions}. NaN
   * wins only at index 0.
   */
  public INDArray argmax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("argmax", ReduceOp.ARG_MAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG index of the first largest value along {@code dimensions}. NaN
   * wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray argmax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("argmax", ReduceOp.ARG_MAX, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the LONG index of the first smallest value along {@code dimensions}. NaN
   * wins only at index 0.
   */
  public INDArray argmin(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("argmin", ReduceOp.ARG_MIN, x, dimensions, false);
  }

  /**
   * Returns a new array of the LONG index of the first smallest value along {@code dimensions}. NaN
   * wins only at index 0. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray argmin(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("argmin", ReduceOp.ARG_MIN, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the values of {@code y}, broadcast to the shape of {@code x} and in its
   * type.
   */
  public INDArray assign(INDArray x, INDArray y) {
    return GraphCalls.compute("assign", new Operation.Assign(), Arrays.asList(x, y));
  }

  /**
   * Returns a new array of the values as {@code dataType}. Only a cast to a floating-point type has
   * a gradient.
   */
  public INDArray castTo(INDArray x, DataType dataType) {
    return GraphCalls.compute("castTo", new Operation.CastTo(dataType), Arrays.asList(x));
  }

  /** Returns a new array of {@code x} scaled down if its length is above {@code limit}. */
  public INDArray clipByNorm(INDArray x, double limit) {
    return GraphCalls.compute(
        "clipByNorm", new Operation.ClipByNorm(limit, new int[0]), Arrays.asList(x));
  }

  /**
   * Returns a new array of {@code x} scaled down where its length along the axes that {@code
   * dimensions} holds is above the one number of {@code limit}.
   */
  public INDArray clipByNorm(INDArray x, INDArray limit, INDArray dimensions) {
    return GraphCalls.compute(
        "clipByNorm", new Operation.ClipByNormOf(), Arrays.asList(x, limit, dimensions));
  }

  /** Returns a new array of the elements limited to {@code low} and {@code high}. NaN stays. */
  public INDArray clipByValue(INDArray x, double low, double high) {
    return GraphCalls.compute(
        "clipByValue", new Operation.ClipByValue(low, high), Arrays.asList(x));
  }

  /**
   * Returns a new array of the elements limited to those of {@code low} and {@code high}, with
   * broadcasting. NaN stays.
   */
  public INDArray clipByValue(INDArray x, INDArray low, INDArray high) {
    return GraphCalls.compute(
        "clipByValue", new Operation.ClipBetween(), Arrays.asList(x, low, high));
  }

  /**
   * Returns a new array of the sum of {@code x * y} along {@code dimensions}, or along all if none
   * is given.
   */
  public INDArray dot(INDArray x, INDArray y, int... dimensions) {
    return GraphCalls.compute("dot", new Operation.Dot(dimensions), Arrays.asList(x, y));
  }

  /**
   * Returns new arrays of the slices of {@code x} dealt out to {@code count} arrays. {@code
   * partitions} has the shape of the leading axes, and says where each goes.
   */
  public INDArray[] dynamicPartition(INDArray x, INDArray partitions, int count) {
    return Results.all(
        "dynamicPartition", new Operation.DynamicPartition(count), Arrays.asList(x, partitions), 0);
  }

  /** Returns a new BOOL array of whether {@code x} equals {@code y}, for each element. */
  public INDArray eq(INDArray x, INDArray y) {
    return Engine.binary("eq", BinaryOp.EQ, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} equals {@code y}, for each element. */
  public INDArray eq(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("eq", BinaryOp.EQ, x, y);
  }

  /** Returns a new array of the elements of all {@code inputs}, each in c order, as one vector. */
  public INDArray flatten(INDArray... inputs) {
    return GraphCalls.compute(
        "flatten", new Operation.Flatten(false), Arrays.asList(Bridge.required("flatten", inputs)));
  }

  /** Returns a new BOOL array of whether {@code x} is above {@code y}, for each element. */
  public INDArray gt(INDArray x, INDArray y) {
    return Engine.binary("gt", BinaryOp.GT, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is above {@code y}, for each element. */
  public INDArray gt(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("gt", BinaryOp.GT, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at least {@code y}, for each element. */
  public INDArray gte(INDArray x, INDArray y) {
    return Engine.binary("gte", BinaryOp.GTE, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at least {@code y}, for each element. */
  public INDArray gte(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("gte", BinaryOp.GTE, x, y);
  }

  /** Returns a new array of the same values. */
  public INDArray identity(INDArray x) {
    return GraphCalls.compute("identity", new Operation.Identity(), Arrays.asList(x));
  }

  /** Returns a new array of the permutation that undoes the vector {@code x}. */
  public INDArray invertPermutation(INDArray x) {
    return GraphCalls.compute(
        "invertPermutation", new Operation.InvertPermutation(), Arrays.asList(x));
  }

  /** Returns a new BOOL array of whether the type is any but BOOL, at rank 0. */
  public INDArray isNumericTensor(INDArray x) {
    return GraphCalls.compute("isNumericTensor", new Operation.IsNumericTensor(), Arrays.asList(x));
  }

  /**
   * Returns a new array of {@code count} evenly spaced values from {@code first} to {@code last},
   * both included. Each of those holds one number.
   */
  public INDArray linspace(INDArray first, INDArray last, INDArray count, DataType dataType) {
    return GraphCalls.compute(
        "linspace", new Operation.LinspaceBy(dataType), Arrays.asList(first, last, count));
  }

  /** Returns a new BOOL array of whether {@code x} is below {@code y}, for each element. */
  public INDArray lt(INDArray x, INDArray y) {
    return Engine.binary("lt", BinaryOp.LT, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is below {@code y}, for each element. */
  public INDArray lt(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("lt", BinaryOp.LT, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at most {@code y}, for each element. */
  public INDArray lte(INDArray x, INDArray y) {
    return Engine.binary("lte", BinaryOp.LTE, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} is at most {@code y}, for each element. */
  public INDArray lte(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("lte", BinaryOp.LTE, x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public INDArray max(INDArray x, INDArray y) {
    return Engine.binary("max", BinaryOp.MAX, x, y);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}. It is NaN if any value is.
   */
  public INDArray max(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("max", ReduceOp.MAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the largest value along {@code dimensions}. It is NaN if any value is.
   * The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray max(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("max", ReduceOp.MAX, x, dimensions, keepDims);
  }

  /** Returns a new array of the mean along {@code dimensions}. */
  public INDArray mean(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("mean", ReduceOp.MEAN, x, dimensions, false);
  }

  /**
   * Returns a new array of the mean along {@code dimensions}. The axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public INDArray mean(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("mean", ReduceOp.MEAN, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray mean(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "mean", new Operation.ReduceBy(ReduceOp.MEAN, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray mean(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "mean", new Operation.ReduceBy(ReduceOp.MEAN, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public INDArray min(INDArray x, INDArray y) {
    return Engine.binary("min", BinaryOp.MIN, x, y);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}. It is NaN if any value is.
   */
  public INDArray min(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("min", ReduceOp.MIN, x, dimensions, false);
  }

  /**
   * Returns a new array of the smallest value along {@code dimensions}. It is NaN if any value is.
   * The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray min(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("min", ReduceOp.MIN, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped, as in {@code Nd4j.matmul}.
   */
  public INDArray mmul(INDArray x, INDArray y) {
    return GraphCalls.compute("mmul", new Operation.Mmul(), Arrays.asList(x, y));
  }

  /** Returns a new BOOL array of whether {@code x} differs from {@code y}, for each element. */
  public INDArray neq(INDArray x, INDArray y) {
    return Engine.binary("neq", BinaryOp.NEQ, x, y);
  }

  /** Returns a new BOOL array of whether {@code x} differs from {@code y}, for each element. */
  public INDArray neq(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("neq", BinaryOp.NEQ, x, y);
  }

  /** Returns a new array of the sum of the absolute values along {@code dimensions}. */
  public INDArray norm1(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("norm1", ReduceOp.NORM1, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of the absolute values along {@code dimensions}. The axes stay,
   * with size 1, if {@code keepDims} is set.
   */
  public INDArray norm1(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("norm1", ReduceOp.NORM1, x, dimensions, keepDims);
  }

  /** Returns a new array of the root of the sum of the squares along {@code dimensions}. */
  public INDArray norm2(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("norm2", ReduceOp.NORM2, x, dimensions, false);
  }

  /**
   * Returns a new array of the root of the sum of the squares along {@code dimensions}. The axes
   * stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray norm2(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("norm2", ReduceOp.NORM2, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}. Integers give the
   * default floating-point type.
   */
  public INDArray normmax(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("normmax", ReduceOp.NORM_MAX, x, dimensions, false);
  }

  /**
   * Returns a new array of the largest absolute value along {@code dimensions}. Integers give the
   * default floating-point type. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray normmax(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("normmax", ReduceOp.NORM_MAX, x, dimensions, keepDims);
  }

  /** Returns a new array of ones in the type and the shape of {@code x}. */
  public INDArray onesLike(INDArray x) {
    return GraphCalls.compute("onesLike", new Operation.OnesLike(), Arrays.asList(x));
  }

  /**
   * Returns a new array of the elements with other axes: axis {@code i} is element {@code i} of
   * {@code dimensions}.
   */
  public INDArray permute(INDArray x, INDArray dimensions) {
    return GraphCalls.compute("permute", new Operation.PermuteBy(), Arrays.asList(x, dimensions));
  }

  /** Returns a new array of the product along {@code dimensions}. */
  public INDArray prod(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("prod", ReduceOp.PROD, x, dimensions, false);
  }

  /**
   * Returns a new array of the product along {@code dimensions}. The axes stay, with size 1, if
   * {@code keepDims} is set.
   */
  public INDArray prod(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("prod", ReduceOp.PROD, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty.
   */
  public INDArray prod(INDArray x, INDArray dimensions) {
    return GraphCalls.compute(
        "prod", new Operation.ReduceBy(ReduceOp.PROD, false), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of this reduction along the axes that {@code dimensions} holds, or along
   * all if it is empty. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray prod(INDArray x, INDArray dimensions, boolean keepDims) {
    return GraphCalls.compute(
        "prod", new Operation.ReduceBy(ReduceOp.PROD, keepDims), Arrays.asList(x, dimensions));
  }

  /**
   * Returns a new array of the values from {@code begin} to before {@code end}, {@code step} apart.
   * Each of those holds one number.
   */
  public INDArray range(INDArray begin, INDArray end, INDArray step, DataType dataType) {
    return GraphCalls.compute(
        "range", new Operation.ArangeBy(dataType), Arrays.asList(begin, end, step));
  }

  /**
   * Returns a new array of the elements, counted in c order, in the shape that {@code shape} holds.
   * One size may be -1.
   */
  public INDArray reshape(INDArray x, INDArray shape) {
    return GraphCalls.compute("reshape", new Operation.ReshapeTo(), Arrays.asList(x, shape));
  }

  /**
   * Returns a new array of {@code x} with the first {@code lengths[i]} steps of each example {@code
   * i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}. {@code
   * seqDim} is -1. {@code batchDim} is 0.
   */
  public INDArray reverseSequence(INDArray x, INDArray lengths) {
    return GraphCalls.compute(
        "reverseSequence", new Operation.ReverseSequence(-1, 0), Arrays.asList(x, lengths));
  }

  /**
   * Returns a new array of {@code x} with the first {@code lengths[i]} steps of each example {@code
   * i} backwards. Steps lie along {@code seqDim}, and examples along {@code batchDim}.
   */
  public INDArray reverseSequence(INDArray x, INDArray lengths, int seqDim, int batchDim) {
    return GraphCalls.compute(
        "reverseSequence",
        new Operation.ReverseSequence(seqDim, batchDim),
        Arrays.asList(x, lengths));
  }

  /**
   * Returns a new array of the remainder of {@code x / y} with the sign of {@code y}, for each
   * element.
   */
  public INDArray scalarFloorMod(INDArray x, double y) {
    return Engine.binary("scalarFloorMod", BinaryOp.FLOOR_MOD, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public INDArray scalarMax(INDArray x, double y) {
    return Engine.binary("scalarMax", BinaryOp.MAX, x, Engine.wholeIfPossible(y));
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element. A tie's gradient goes to {@code y}.
   */
  public INDArray scalarMin(INDArray x, double y) {
    return Engine.binary("scalarMin", BinaryOp.MIN, x, Engine.wholeIfPossible(y));
  }

  /** Returns a new array of {@code value} in the type and the shape of {@code x}. */
  public INDArray scalarSet(INDArray x, double value) {
    return GraphCalls.compute("scalarSet", new Operation.FullLike(value), Arrays.asList(x));
  }

  /**
   * Returns a new array of ones for the first {@code lengths} positions of a new last axis, whose
   * size {@code longest} holds, and zeros after them.
   */
  public INDArray sequenceMask(INDArray lengths, INDArray longest, DataType dataType) {
    return GraphCalls.compute(
        "sequenceMask", new Operation.SequenceMaskBy(dataType), Arrays.asList(lengths, longest));
  }

  /**
   * Returns a new array of the block of {@code sizes} that starts at {@code begins}. A size of -1
   * takes the rest of its axis.
   */
  public INDArray slice(INDArray x, INDArray begins, INDArray sizes) {
    return GraphCalls.compute("slice", new Operation.BlockAt(), Arrays.asList(x, begins, sizes));
  }

  /**
   * Returns a new array of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0.
   */
  public INDArray sparseToDense(
      INDArray coordinates, INDArray shape, INDArray values, @Nullable INDArray fill) {
    return GraphCalls.compute(
        "sparseToDense",
        new Operation.SparseToDense(Operands.given(fill)),
        Arrays.asList(Operands.present(3, coordinates, shape, values, fill)));
  }

  /**
   * Returns a new array of {@code values} at the rows of indices in {@code coordinates}, in the
   * shape that {@code shape} holds. Elsewhere is {@code fill}, or 0. {@code fill} is null.
   */
  public INDArray sparseToDense(INDArray coordinates, INDArray shape, INDArray values) {
    return GraphCalls.compute(
        "sparseToDense",
        new Operation.SparseToDense(Operands.given((Object) null)),
        Arrays.asList(Operands.present(3, coordinates, shape, values, null)));
  }

  /** Returns a new array of the sum of the squares along {@code dimensions}. */
  public INDArray squaredNorm(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum of the squares along {@code dimensions}. The axes stay, with
   * size 1, if {@code keepDims} is set.
   */
  public INDArray squaredNorm(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the standard deviation along {@code dimensions}. It divides by n - 1 if
   * {@code biasCorrected} is set, else by n.
   */
  public INDArray standardDeviation(INDArray x, boolean biasCorrected, int... dimensions) {
    return ArrayCalls.reduce(
        "standardDeviation",
        biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD,
        x,
        dimensions,
        false);
  }

  /**
   * Returns a new array of the standard deviation along {@code dimensions}. It divides by n - 1 if
   * {@code biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public INDArray standardDeviation(
      INDArray x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce(
        "standardDeviation",
        biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD,
        x,
        dimensions,
        keepDims);
  }

  /** Returns a new array of the sum along {@code dimensions}. */
  public INDArray sum(INDArray x, int... dimensions) {
    return ArrayCalls.reduce("sum", ReduceOp.SUM, x, dimensions, false);
  }

  /**
   * Returns a new array of the sum along {@code dimensions}. The axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public INDArray sum(INDArray x, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce("sum", ReduceOp.SUM, x, dimensions, keepDims);
  }

  /**
   * Returns a new array of the sums of products over {@code axesOfX} and {@code axesOfY}, taken in
   * pairs. The other axes of {@code x} come first, then those of {@code y}. As in ND4J, the flags
   * make no difference.
   */
  public INDArray tensorMmul(
      INDArray x,
      INDArray y,
      int[] axesOfX,
      int[] axesOfY,
      boolean transposeX,
      boolean transposeY,
      boolean transposeResult) {
    return GraphCalls.compute(
        "tensorMmul",
        new Operation.TensorMmul(axesOfX, axesOfY, transposeX, transposeY, transposeResult),
        Arrays.asList(x, y));
  }

  /**
   * Returns a new array of {@code x} repeated along each axis, as often as {@code counts} say. They
   * are matched to the axes from the last.
   */
  public INDArray tile(INDArray x, INDArray counts) {
    return GraphCalls.compute("tile", new Operation.TileBy(), Arrays.asList(x, counts));
  }

  /**
   * Returns a new array of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n.
   */
  public INDArray variance(INDArray x, boolean biasCorrected, int... dimensions) {
    return ArrayCalls.reduce(
        "variance", biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR, x, dimensions, false);
  }

  /**
   * Returns a new array of the variance along {@code dimensions}. It divides by n - 1 if {@code
   * biasCorrected} is set, else by n. The axes stay, with size 1, if {@code keepDims} is set.
   */
  public INDArray variance(INDArray x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    return ArrayCalls.reduce(
        "variance",
        biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR,
        x,
        dimensions,
        keepDims);
  }

  /**
   * Returns a new array of the elements of {@code yes} where {@code mask} is not zero, and those of
   * {@code no} elsewhere, with broadcasting.
   */
  public INDArray whereNumpy(INDArray yes, INDArray no, INDArray mask) {
    return GraphCalls.compute("whereNumpy", new Operation.Where(), Arrays.asList(yes, no, mask));
  }
}
