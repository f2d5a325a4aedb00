package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import java.util.Arrays;

/**
 * ND4J's basic operations as instance methods: {@code Nd4j.base()} or {@code new NDBase()}. Each
 * returns a new array and changes no argument. A reduction with no dimensions runs over all.
 */
public final class NDBase extends BaseFunctions {
  /** Makes the namespace, which has no state. */
  public NDBase() {}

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

  /** Returns the matrix product. */
  public INDArray mmul(
      INDArray x, INDArray y, boolean transposeX, boolean transposeY, boolean transposeResult) {
    return Caller.as("mmul", () -> Nd4j.matmul(x, y, transposeX, transposeY, transposeResult));
  }

  /** Returns the sum of products over the paired axes. */
  public INDArray tensorMmul(INDArray x, INDArray y, int[] axesOfX, int... axesOfY) {
    return Nd4j.tensorMmul(x, y, new int[][] {axesOfX, axesOfY});
  }

  /** Returns zeros of the same type and shape. */
  public INDArray zerosLike(INDArray x) {
    return Caller.as(
        "zerosLike",
        () -> Nd4j.create(required("zerosLike", x).dataType(), x.shape(), x.ordering()));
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

  /**
   * Returns new arrays of the product of each of {@code lefts} with the one of {@code rights} at
   * its place.
   */
  public INDArray[] batchMmul(INDArray[] lefts, INDArray... rights) {
    return batchMmul(lefts, rights, false, false);
  }

  /** Returns new arrays of those products, with either side's matrices transposed. */
  public INDArray[] batchMmul(
      INDArray[] lefts, INDArray[] rights, boolean transposeLeft, boolean transposeRight) {
    String op = "batchMmul";
    return Results.all(
        op,
        new Operation.BatchMmul(transposeLeft, transposeRight),
        Arrays.asList(Operands.joined(op, lefts, rights)),
        0);
  }

  /**
   * Returns a new array of the slices of {@code parts}, each at the index that {@code indices} give
   * it. The last for an index stays.
   */
  public INDArray dynamicStitch(INDArray[] indices, INDArray... parts) {
    String op = "dynamicStitch";
    return GraphCalls.compute(
        op, new Operation.DynamicStitch(), Arrays.asList(Operands.joined(op, indices, parts)));
  }

  /**
   * Returns a new vector of the elements of all {@code inputs}, each counted in the order "c" or
   * "f".
   */
  public INDArray flatten(INDArray[] inputs, String order) {
    String op = "flatten";
    return GraphCalls.compute(
        op,
        new Operation.Flatten(Operands.order(op, order) == 'f'),
        Arrays.asList(required(op, inputs)));
  }

  /** Returns new zeros in the shape that a vector gives. */
  public INDArray create(INDArray shape, DataType type) {
    return create(shape, type, "c", true);
  }

  /** Returns new zeros in the order "c" or "f", whatever {@code initialize} is. */
  public INDArray create(INDArray shape, DataType type, String order, boolean initialize) {
    String op = "create";
    return ArrayCalls.zeros(
        op, type, Caller.as(op, required(op, shape)::toLongArray), Operands.order(op, order));
  }

  /** Returns one new array, of the elements in the shape that a vector gives. */
  public INDArray[] setShape(INDArray x, INDArray shape) {
    return new INDArray[] {
      GraphCalls.compute("setShape", new Operation.ReshapeTo(), Arrays.asList(x, shape))
    };
  }
}
