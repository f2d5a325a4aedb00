package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.ReduceOp;

/**
 * ND4J's basic operations as instance methods: {@code Nd4j.base()} or {@code new NDBase()}. Each
 * returns a new array and changes no argument. A reduction with no dimensions runs over all.
 */
public final class NDBase extends BaseSelections {
  /** Makes the namespace, which has no state. */
  public NDBase() {}

  /** Returns the LONG index of the first largest element along {@code dimensions}. */
  public INDArray argmax(INDArray x, int... dimensions) {
    return argmax(x, false, dimensions);
  }

  /** Returns the LONG index of the first smallest element along {@code dimensions}. */
  public INDArray argmin(INDArray x, int... dimensions) {
    return argmin(x, false, dimensions);
  }

  /** Returns the LONG index of the first largest element along {@code dimensions}. */
  public INDArray argmax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("argmax", ReduceOp.ARG_MAX, x, keepDims, dimensions);
  }

  /** Returns the LONG index of the first smallest element along {@code dimensions}. */
  public INDArray argmin(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("argmin", ReduceOp.ARG_MIN, x, keepDims, dimensions);
  }

  /** Returns whether no element is zero along {@code dimensions}. */
  public INDArray all(INDArray x, int... dimensions) {
    return Engine.reduce("all", ReduceOp.ALL, x, false, dimensions);
  }

  /** Returns whether any element is not zero along {@code dimensions}. */
  public INDArray any(INDArray x, int... dimensions) {
    return Engine.reduce("any", ReduceOp.ANY, x, false, dimensions);
  }

  /** Returns the sum along {@code dimensions}. */
  public INDArray sum(INDArray x, int... dimensions) {
    return required("sum", x).sum(dimensions);
  }

  /** Returns the mean along {@code dimensions}. */
  public INDArray mean(INDArray x, int... dimensions) {
    return required("mean", x).mean(dimensions);
  }

  /** Returns the product along {@code dimensions}. */
  public INDArray prod(INDArray x, int... dimensions) {
    return required("prod", x).prod(dimensions);
  }

  /** Returns the maximum along {@code dimensions}. */
  public INDArray max(INDArray x, int... dimensions) {
    return required("max", x).max(dimensions);
  }

  /** Returns the minimum along {@code dimensions}. */
  public INDArray min(INDArray x, int... dimensions) {
    return required("min", x).min(dimensions);
  }

  /** Returns the sum of absolute values along {@code dimensions}. */
  public INDArray norm1(INDArray x, int... dimensions) {
    return norm1(x, false, dimensions);
  }

  /** Returns the Euclidean norm along {@code dimensions}. */
  public INDArray norm2(INDArray x, int... dimensions) {
    return norm2(x, false, dimensions);
  }

  /** Returns the largest absolute value along {@code dimensions}. */
  public INDArray normmax(INDArray x, int... dimensions) {
    return normmax(x, false, dimensions);
  }

  /** Returns the sum along {@code dimensions}. */
  public INDArray sum(INDArray x, boolean keepDims, int... dimensions) {
    return required("sum", x).sum(keepDims, dimensions);
  }

  /** Returns the mean along {@code dimensions}. */
  public INDArray mean(INDArray x, boolean keepDims, int... dimensions) {
    return required("mean", x).mean(keepDims, dimensions);
  }

  /** Returns the product along {@code dimensions}. */
  public INDArray prod(INDArray x, boolean keepDims, int... dimensions) {
    return required("prod", x).prod(keepDims, dimensions);
  }

  /** Returns the maximum along {@code dimensions}. */
  public INDArray max(INDArray x, boolean keepDims, int... dimensions) {
    return required("max", x).max(keepDims, dimensions);
  }

  /** Returns the minimum along {@code dimensions}. */
  public INDArray min(INDArray x, boolean keepDims, int... dimensions) {
    return required("min", x).min(keepDims, dimensions);
  }

  /** Returns the sum of absolute values along {@code dimensions}. */
  public INDArray norm1(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("norm1", ReduceOp.NORM1, x, keepDims, dimensions);
  }

  /** Returns the Euclidean norm along {@code dimensions}. */
  public INDArray norm2(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("norm2", ReduceOp.NORM2, x, keepDims, dimensions);
  }

  /** Returns the largest absolute value along {@code dimensions}. */
  public INDArray normmax(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("normmax", ReduceOp.NORM_MAX, x, keepDims, dimensions);
  }

  /** Returns the sum of squares along {@code dimensions}. */
  public INDArray squaredNorm(INDArray x, int... dimensions) {
    return squaredNorm(x, false, dimensions);
  }

  /** Returns the sum of squares along {@code dimensions}. */
  public INDArray squaredNorm(INDArray x, boolean keepDims, int... dimensions) {
    return Engine.reduce("squaredNorm", ReduceOp.SQUARED_NORM, x, keepDims, dimensions);
  }

  /** Returns the standard deviation along {@code dimensions}. */
  public INDArray standardDeviation(INDArray x, boolean biasCorrected, int... dimensions) {
    return standardDeviation(x, biasCorrected, false, dimensions);
  }

  /** Returns the variance along {@code dimensions}. */
  public INDArray variance(INDArray x, boolean biasCorrected, int... dimensions) {
    return variance(x, biasCorrected, false, dimensions);
  }

  /** Returns the standard deviation along {@code dimensions}. */
  public INDArray standardDeviation(
      INDArray x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    ReduceOp row = biasCorrected ? ReduceOp.STD : ReduceOp.POPULATION_STD;
    return Engine.reduce("standardDeviation", row, x, keepDims, dimensions);
  }

  /** Returns the variance along {@code dimensions}. */
  public INDArray variance(INDArray x, boolean biasCorrected, boolean keepDims, int... dimensions) {
    ReduceOp row = biasCorrected ? ReduceOp.VAR : ReduceOp.POPULATION_VAR;
    return Engine.reduce("variance", row, x, keepDims, dimensions);
  }

  /** Returns the running sums along {@code dimensions}. */
  public INDArray cumsum(INDArray x, int... dimensions) {
    return cumsum(x, false, false, dimensions);
  }

  /** Returns the running products along {@code dimensions}. */
  public INDArray cumprod(INDArray x, int... dimensions) {
    return cumprod(x, false, false, dimensions);
  }

  /**
   * Returns the running sums along {@code dimensions}: without each element's own if {@code
   * exclusive} is set, and from the end if {@code reverse} is.
   */
  public INDArray cumsum(INDArray x, boolean exclusive, boolean reverse, int... dimensions) {
    return required("cumsum", x).cumsum(exclusive, reverse, dimensions);
  }

  /**
   * Returns the running products along {@code dimensions}: without each element's own if {@code
   * exclusive} is set, and from the end if {@code reverse} is.
   */
  public INDArray cumprod(INDArray x, boolean exclusive, boolean reverse, int... dimensions) {
    return required("cumprod", x).cumprod(exclusive, reverse, dimensions);
  }

  /** Returns the larger of each pair of elements. */
  public INDArray max(INDArray x, INDArray y) {
    return Engine.binary("max", BinaryOp.MAX, x, y);
  }

  /** Returns the smaller of each pair of elements. */
  public INDArray min(INDArray x, INDArray y) {
    return Engine.binary("min", BinaryOp.MIN, x, y);
  }

  /** Returns the larger of each element and {@code value}. */
  public INDArray scalarMax(INDArray x, double value) {
    return Engine.binary("scalarMax", BinaryOp.MAX, x, Engine.wholeIfPossible(value));
  }

  /** Returns the smaller of each element and {@code value}. */
  public INDArray scalarMin(INDArray x, double value) {
    return Engine.binary("scalarMin", BinaryOp.MIN, x, Engine.wholeIfPossible(value));
  }

  /** Returns, as BOOL, whether {@code x} is equal to {@code y}. */
  public INDArray eq(INDArray x, INDArray y) {
    return Engine.binary("eq", BinaryOp.EQ, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is not equal to {@code y}. */
  public INDArray neq(INDArray x, INDArray y) {
    return Engine.binary("neq", BinaryOp.NEQ, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is above {@code y}. */
  public INDArray gt(INDArray x, INDArray y) {
    return Engine.binary("gt", BinaryOp.GT, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is at or above {@code y}. */
  public INDArray gte(INDArray x, INDArray y) {
    return Engine.binary("gte", BinaryOp.GTE, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is below {@code y}. */
  public INDArray lt(INDArray x, INDArray y) {
    return Engine.binary("lt", BinaryOp.LT, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is at or below {@code y}. */
  public INDArray lte(INDArray x, INDArray y) {
    return Engine.binary("lte", BinaryOp.LTE, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is equal to {@code y}. */
  public INDArray eq(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("eq", BinaryOp.EQ, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is not equal to {@code y}. */
  public INDArray neq(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("neq", BinaryOp.NEQ, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is above {@code y}. */
  public INDArray gt(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("gt", BinaryOp.GT, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is at or above {@code y}. */
  public INDArray gte(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("gte", BinaryOp.GTE, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is below {@code y}. */
  public INDArray lt(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("lt", BinaryOp.LT, x, y);
  }

  /** Returns, as BOOL, whether {@code x} is at or below {@code y}. */
  public INDArray lte(INDArray x, double y) {
    return Engine.binaryInDefaultOrder("lte", BinaryOp.LTE, x, y);
  }

  /** Returns the matrix product. */
  public INDArray mmul(INDArray x, INDArray y) {
    return Caller.as("mmul", () -> Nd4j.matmul(x, y));
  }

  /** Returns the matrix product. */
  public INDArray mmul(
      INDArray x, INDArray y, boolean transposeX, boolean transposeY, boolean transposeResult) {
    return Caller.as("mmul", () -> Nd4j.matmul(x, y, transposeX, transposeY, transposeResult));
  }

  /** Returns the sum of products over the paired axes. */
  public INDArray tensorMmul(INDArray x, INDArray y, int[] axesOfX, int... axesOfY) {
    return Nd4j.tensorMmul(x, y, new int[][] {axesOfX, axesOfY});
  }

  /** Returns a copy as {@code type}. */
  public INDArray castTo(INDArray x, DataType type) {
    return ArrayCalls.copy("castTo", x, type, required("castTo", x).ordering());
  }

  /** Returns a copy. */
  public INDArray identity(INDArray x) {
    return ArrayCalls.copy("identity", x, required("identity", x).dataType(), x.ordering());
  }

  /** Returns zeros of the same type and shape. */
  public INDArray zerosLike(INDArray x) {
    return Caller.as(
        "zerosLike",
        () -> Nd4j.create(required("zerosLike", x).dataType(), x.shape(), x.ordering()));
  }

  /** Returns ones of the same type and shape. */
  public INDArray onesLike(INDArray x) {
    return onesLike(x, required("onesLike", x).dataType());
  }

  /** Returns ones of the same shape. */
  public INDArray onesLike(INDArray x, DataType type) {
    return Caller.as(
        "onesLike",
        () -> Nd4j.create(type, required("onesLike", x).shape(), x.ordering()).assign(1));
  }

  /** Returns {@code value} in the shape that a vector gives. */
  public INDArray fill(INDArray shape, DataType type, double value) {
    return Caller.as(
        "fill", () -> Nd4j.valueArrayOf(required("fill", shape).toLongArray(), value, type));
  }

  /** Returns evenly spaced values that include both ends. */
  public INDArray linspace(DataType type, double first, double last, long count) {
    return Nd4j.linspace(first, last, count, type);
  }

  /** Returns the values from {@code begin} up to but not including {@code end}. */
  public INDArray range(double begin, double end, double step, DataType type) {
    return ArrangeCalls.arange("range", type, begin, end, step);
  }

  /** Returns the shape as a LONG vector. */
  public INDArray shape(INDArray x) {
    return Nd4j.createFromArray(required("shape", x).shape());
  }

  /** Returns the number of elements, at rank 0. */
  public INDArray size(INDArray x) {
    return Nd4j.scalar(required("size", x).length());
  }

  /** Returns the size of an axis, at rank 0. */
  public INDArray sizeAt(INDArray x, int dimension) {
    return Caller.as("sizeAt", () -> Nd4j.scalar(required("sizeAt", x).size(dimension)));
  }

  /** Returns the number of axes, at rank 0. */
  public INDArray rank(INDArray x) {
    return Nd4j.scalar(required("rank", x).rank());
  }
}
