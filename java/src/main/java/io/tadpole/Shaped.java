package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.Handle;
import io.tadpole.internal.Layout;
import io.tadpole.internal.ViewCommand;
import java.util.Arrays;

/**
 * What an array is: its type, shape, strides and order. These answer with no native call, also once
 * it is closed or compressed.
 */
public sealed interface Shaped permits INDArray {
  /** Returns the type of the elements. */
  default DataType dataType() {
    return Engine.typeOf(Handle.valueOf(this));
  }

  /** Returns a copy of the size of each axis. */
  default long[] shape() {
    return layout().shape();
  }

  /**
   * Returns the size of an axis; negative ones count from the last. Rank 0 has size 1 on axis 0.
   */
  default long size(int dimension) {
    return rank() == 0 && (dimension == 0 || dimension == -1)
        ? 1
        : layout().extent(layout().axis("size", dimension));
  }

  /** Returns the number of elements. */
  default long length() {
    return layout().length();
  }

  /** Returns the number of axes. */
  default int rank() {
    return layout().rank();
  }

  /** Returns the number of rows of a matrix. Rank 1 counts as one row. */
  default int rows() {
    return rank() == 1 ? 1 : matrixSize("rows", 0);
  }

  /** Returns the number of columns of a matrix. Rank 1 counts as one row. */
  default int columns() {
    return rank() == 1 ? Engine.toInt("columns", length()) : matrixSize("columns", 1);
  }

  /** Returns a copy of the step along each axis, in elements. */
  default long[] stride() {
    return layout().strides();
  }

  /** Returns the step along an axis, in elements. */
  default int stride(int dimension) {
    return Engine.toInt("stride", layout().stride(layout().axis("stride", dimension)));
  }

  /**
   * Returns {@code 'c'} or {@code 'f'}: the order that a single index counts in, and that results
   * take.
   */
  default char ordering() {
    return layout().order();
  }

  /** Returns the position of the first element in the storage. */
  default long offset() {
    return layout().offset();
  }

  /** Returns the one step that visits every element in this order, or 0 if there is none. */
  default int elementWiseStride() {
    return Engine.toInt("elementWiseStride", layout().elementWiseStride());
  }

  /**
   * Returns a copy of ND4J's shape-info: rank, shape, strides, flags, element-wise stride and
   * order.
   */
  default long[] shapeInfoJava() {
    return BRIDGE.get(long[].class, "shapeInfoJava", ViewCommand.SHAPE_INFO, layout(), dataType());
  }

  /** Returns whether the storage belongs to another array. */
  default boolean isView() {
    return Handle.valueOf(this).isView();
  }

  /** Returns whether an axis has size 0. */
  default boolean isEmpty() {
    return length() == 0;
  }

  /** Returns whether the shape is {@code []}, {@code [1]} or {@code [1, 1]}. */
  default boolean isScalar() {
    return length() == 1 && rank() <= 2;
  }

  /** Returns whether the rank is 1, or this is a row or column vector. */
  default boolean isVector() {
    return rank() == 1 || isRowVector() || isColumnVector();
  }

  /** Returns whether the shape is {@code [n]} or {@code [1, n]}, with n above 1. */
  default boolean isRowVector() {
    return length() > 1 && (rank() == 1 || (rank() == 2 && size(0) == 1));
  }

  /** Returns whether the shape is {@code [n, 1]}, with n above 1. */
  default boolean isColumnVector() {
    return length() > 1 && rank() == 2 && size(1) == 1;
  }

  /** Returns whether the rank is 2. */
  default boolean isMatrix() {
    return rank() == 2;
  }

  private int matrixSize(String op, int axis) {
    if (rank() != 2) {
      throw new IllegalStateException(
          op + ": the shape " + Arrays.toString(shape()) + " is not a matrix. Use size(axis).");
    }
    return Engine.toInt(op, size(axis));
  }

  private Layout layout() {
    return Handle.valueOf(this).layout();
  }
}
