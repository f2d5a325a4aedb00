package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.Handle;
import io.tadpole.internal.Layout;
import io.tadpole.internal.Value;
import io.tadpole.internal.ViewCommand;
import java.util.Arrays;
import java.util.Objects;

/**
 * Other arrangements of the same elements. A view shares its storage with the array that it came
 * from, and keeps that alive.
 */
public sealed interface Views permits INDArray {
  /** Returns the view that {@code indices} choose; axes past the last index are kept whole. */
  default INDArray get(INDArrayIndex... indices) {
    return BRIDGE.view("get", ViewCommand.SELECT, self(), NDArrayIndex.encode("get", indices));
  }

  /** Returns a row of a matrix as a view of rank 1. The only row of a vector keeps rank 2. */
  default INDArray getRow(long index) {
    return getRow(index, false);
  }

  /** Returns a row of a matrix as a view, of rank 2 if {@code keepDim} is set. */
  default INDArray getRow(long index, boolean keepDim) {
    return Engine.matrixLine("getRow", self(), false, index, keepDim);
  }

  /** Returns a column of a matrix as a view of rank 1. The only column of a vector keeps rank 2. */
  default INDArray getColumn(long index) {
    return getColumn(index, false);
  }

  /** Returns a column of a matrix as a view, of rank 2 if {@code keepDim} is set. */
  default INDArray getColumn(long index, boolean keepDim) {
    return Engine.matrixLine("getColumn", self(), true, index, keepDim);
  }

  /** Returns the view at {@code index} of the first axis, which is dropped. */
  default INDArray slice(long index) {
    return slice(index, 0);
  }

  /** Returns the view at {@code index} of an axis, which is dropped. */
  default INDArray slice(long index, int dimension) {
    return BRIDGE.view("slice", ViewCommand.SLICE, self(), dimension, index);
  }

  /** Returns the view of {@code size} indices from {@code start} along an axis. */
  default INDArray narrow(int dimension, long start, long size) {
    return BRIDGE.view("narrow", ViewCommand.NARROW, self(), dimension, start, size);
  }

  /**
   * Returns the view of {@code dimensions}, ascending, at the {@code index}th setting of the other
   * axes, counted in c order.
   */
  default INDArray tensorAlongDimension(long index, int... dimensions) {
    return BRIDGE.view("tensorAlongDimension", ViewCommand.TENSOR_ALONG, self(), index, dimensions);
  }

  /** Returns how many tensors along {@code dimensions} there are. */
  default long tensorsAlongDimension(int... dimensions) {
    return BRIDGE.integer(
        "tensorsAlongDimension",
        ViewCommand.TENSOR_COUNT,
        Handle.valueOf(this).layout(),
        dimensions);
  }

  /** Returns the view of the {@code index}th vector along an axis. */
  default INDArray vectorAlongDimension(int index, int dimension) {
    return BRIDGE.view(
        "vectorAlongDimension", ViewCommand.TENSOR_ALONG, self(), index, new int[] {dimension});
  }

  /** Returns how many vectors along an axis there are. */
  default long vectorsAlongDimension(int dimension) {
    return BRIDGE.integer(
        "vectorsAlongDimension",
        ViewCommand.TENSOR_COUNT,
        Handle.valueOf(this).layout(),
        new int[] {dimension});
  }

  /**
   * Returns the elements, counted in c order, in another shape: a view where the strides allow,
   * else a copy. One size may be -1.
   */
  default INDArray reshape(long... shape) {
    return reshape('c', false, shape);
  }

  /**
   * Returns the elements, counted in c order, in another shape: a view where the strides allow,
   * else a copy. One size may be -1.
   */
  default INDArray reshape(int[] shape) {
    return reshape('c', false, Engine.toLongs("reshape", shape));
  }

  /**
   * Returns the elements, counted in c order, in another shape: a view where the strides allow,
   * else a copy. One size may be -1.
   */
  default INDArray reshape(long rows, long columns) {
    return reshape('c', false, rows, columns);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, long... shape) {
    return reshape(order, false, shape);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, int... shape) {
    return reshape(order, false, Engine.toLongs("reshape", shape));
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy. One size may be -1.
   */
  default INDArray reshape(char order, int rows, int columns) {
    return reshape(order, false, rows, columns);
  }

  /**
   * Returns the elements, counted in {@code order}, in another shape: a view where the strides
   * allow, else a copy, or an {@link ND4JIllegalStateException} if {@code enforceView} is set.
   */
  default INDArray reshape(char order, boolean enforceView, long... shape) {
    return reshaped("reshape", order, enforceView, shape);
  }

  /** Returns the elements in c order at rank 1: a view where the strides allow, else a copy. */
  default INDArray ravel() {
    return ravel('c');
  }

  /**
   * Returns the elements in {@code order} at rank 1: a view where the strides allow, else a copy.
   */
  default INDArray ravel(char order) {
    return reshaped("ravel", order, false, self().length());
  }

  /** Returns the view with the axes in reverse. */
  default INDArray transpose() {
    return BRIDGE.view("transpose", ViewCommand.TRANSPOSE, self());
  }

  /** Reverses the axes of this array, moving no element, and returns {@code this}. */
  default INDArray transposei() {
    return rearrange("transposei", ViewCommand.TRANSPOSE);
  }

  /** Returns the view whose axis {@code i} is this array's {@code axes[i]}. */
  default INDArray permute(int... axes) {
    return BRIDGE.view("permute", ViewCommand.PERMUTE, self(), axes);
  }

  /** Permutes the axes of this array, moving no element, and returns {@code this}. */
  default INDArray permutei(int... axes) {
    return rearrange("permutei", ViewCommand.PERMUTE, axes);
  }

  /** Returns the view with two axes exchanged. */
  default INDArray swapAxes(int dimension, int with) {
    return BRIDGE.view("swapAxes", ViewCommand.SWAP_AXES, self(), dimension, with);
  }

  /**
   * Returns the view that runs backwards along {@code dimensions}, or along all if none is given.
   */
  default INDArray flip(int... dimensions) {
    return BRIDGE.view("flip", ViewCommand.FLIP, self(), dimensions);
  }

  /** Returns a copy stretched to {@code shape}, or {@code this} if that is its shape. */
  default INDArray broadcast(long... shape) {
    return Arrays.equals(shape, self().shape())
        ? self()
        : Engine.copy(
            "broadcast",
            BRIDGE.view("broadcast", ViewCommand.BROADCAST_TO, self(), shape),
            self().dataType(),
            self().ordering());
  }

  private INDArray reshaped(String op, char order, boolean enforceView, long... shape) {
    Value array = Handle.valueOf(this);
    Value view = BRIDGE.viewOrNull(op, ViewCommand.RESHAPE, array, shape, order);
    if (view != null) {
      return new NativeArray(view);
    }
    if (enforceView) {
      throw new ND4JIllegalStateException(
          op
              + ": no view of the shape "
              + Arrays.toString(array.layout().shape())
              + " with strides "
              + Arrays.toString(array.layout().strides())
              + " has the shape "
              + Arrays.toString(shape)
              + ". Use dup first, or allow a copy.");
    }
    Views copy = Engine.copy(op, array, Engine.typeOf(array), order);
    return copy.rearrange(op, ViewCommand.RESHAPE, shape, order);
  }

  private INDArray rearrange(String op, ViewCommand command, Object... arguments) {
    Value old = Handle.valueOf(this);
    Layout layout = Objects.requireNonNull(BRIDGE.viewOrNull(op, command, old, arguments)).layout();
    Handle.replace(this, new Value(old.storage(), layout, old.isView()));
    return self();
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
