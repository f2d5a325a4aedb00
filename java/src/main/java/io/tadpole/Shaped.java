package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import java.nio.LongBuffer;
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
    return ViewCalls.shapeInfo("shapeInfoJava", layout(), dataType());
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

  /** Returns the same as {@link #offset}: a view of a view counts from the same storage. */
  default long originalOffset() {
    return offset();
  }

  /** Returns the size of the first axis. */
  default long slices() {
    return size(0);
  }

  /** Returns a number that no other array or view of this process has. */
  default long getId() {
    return Handle.idOf(this);
  }

  /** Returns how many axes of size 1 the shape starts with. */
  default int getLeadingOnes() {
    return onesAt(false);
  }

  /** Returns how many axes of size 1 the shape ends with. */
  default int getTrailingOnes() {
    return onesAt(true);
  }

  /** Returns whether the two shapes are the same. */
  default boolean equalShapes(INDArray other) {
    return Arrays.equals(shape(), required("equalShapes", other).shape());
  }

  /** Returns whether this is a matrix with as many rows as columns. */
  default boolean isSquare() {
    return rank() == 2 && size(0) == size(1);
  }

  /** Returns whether this is a vector or a scalar. */
  default boolean isVectorOrScalar() {
    return isVector() || isScalar();
  }

  /** Returns whether this is a row vector or a scalar. */
  default boolean isRowVectorOrScalar() {
    return isRowVector() || isScalar();
  }

  /** Returns whether this is a column vector or a scalar. */
  default boolean isColumnVectorOrScalar() {
    return isColumnVector() || isScalar();
  }

  /** Returns whether the type is a floating-point type. */
  default boolean isR() {
    return dataType().isFPType();
  }

  /** Returns whether the type is an integer type. */
  default boolean isZ() {
    return dataType().isIntType();
  }

  /** Returns whether the type is BOOL. */
  default boolean isB() {
    return dataType() == DataType.BOOL;
  }

  /** Returns false: every element is stored. */
  default boolean isSparse() {
    return false;
  }

  /** Returns the type, shape, strides and order as they are now. */
  default LongShapeDescriptor shapeDescriptor() {
    return new LongShapeDescriptor(layout(), dataType());
  }

  /** Returns {@link #shapeInfoJava} as a read-only buffer. */
  default LongBuffer shapeInfo() {
    return LongBuffer.wrap(shapeInfoJava()).asReadOnlyBuffer();
  }

  /** Returns {@link #shapeInfoJava} as a read-only buffer. */
  default DataBuffer shapeInfoDataBuffer() {
    return DataBuffer.constant(shapeInfoJava());
  }

  /** Returns the rank, type, offset, order, shape and strides as text. */
  default String shapeInfoToString() {
    return "Rank: "
        + rank()
        + ", DataType: "
        + dataType()
        + ", Offset: "
        + offset()
        + ", Order: "
        + ordering()
        + ", Shape: "
        + Arrays.toString(shape()).replace(" ", "")
        + ",  Stride: "
        + Arrays.toString(stride()).replace(" ", "");
  }

  private int onesAt(boolean end) {
    int count = 0;
    while (count < rank() && size(end ? -1 - count : count) == 1) {
      count++;
    }
    return count;
  }

  private int matrixSize(String op, int axis) {
    if (rank() != 2) {
      throw new IllegalStateException(
          Caller.name(op)
              + ": the shape "
              + Arrays.toString(shape())
              + " is not a matrix. Use size(axis).");
    }
    return Engine.toInt(op, size(axis));
  }

  private Layout layout() {
    return Handle.valueOf(this).layout();
  }
}
