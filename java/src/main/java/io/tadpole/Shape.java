package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calculations on shapes, strides and indices. No argument is ever changed. */
public final class Shape {
  private Shape() {}

  /** Returns the indices of the {@code index}th element, counted in f order. */
  public static long[] ind2sub(long[] shape, long index) {
    return ViewCalls.unravel("ind2sub", shape, index, 'f');
  }

  /** Returns the indices of the {@code index}th element, counted in c order. */
  public static long[] ind2subC(long[] shape, long index) {
    return ViewCalls.unravel("ind2subC", shape, index, 'c');
  }

  /** Returns the indices of the {@code index}th element, counted in f order. */
  public static int[] ind2sub(int[] shape, long index) {
    return Layouts.toInts("ind2sub", ind2sub(toLongs("ind2sub", shape), index));
  }

  /** Returns the indices of the {@code index}th element, counted in c order. */
  public static int[] ind2subC(int[] shape, long index) {
    return Layouts.toInts("ind2subC", ind2subC(toLongs("ind2subC", shape), index));
  }

  /** Returns the indices of the {@code index}th element, counted in f order. */
  public static long[] ind2sub(INDArray array, long index) {
    return ind2sub(required("ind2sub", array).shape(), index);
  }

  /** Returns the indices of the {@code index}th element, counted in c order. */
  public static long[] ind2subC(INDArray array, long index) {
    return ind2subC(required("ind2subC", array).shape(), index);
  }

  /** Returns which element, counted in f order, is at {@code indices}. */
  public static long sub2Ind(long[] shape, long[] indices) {
    return position("sub2Ind", ViewCalls.dense("sub2Ind", shape, 'f'), indices);
  }

  /** Returns which element, counted in c order, is at {@code indices}. */
  public static long sub2IndC(long[] shape, long[] indices) {
    return position("sub2IndC", ViewCalls.dense("sub2IndC", shape, 'c'), indices);
  }

  /** Returns which element, counted in f order, is at {@code indices}. */
  public static long sub2Ind(int[] shape, int[] indices) {
    return sub2Ind(toLongs("sub2Ind", shape), toLongs("sub2Ind", indices));
  }

  /** Returns which element, counted in c order, is at {@code indices}. */
  public static long sub2IndC(int[] shape, int[] indices) {
    return sub2IndC(toLongs("sub2IndC", shape), toLongs("sub2IndC", indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(long[] shapeInfo, long... indices) {
    return ViewCalls.shapeInfoPosition("getOffset", shapeInfo, indices);
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(long[] shapeInfo, int... indices) {
    return getOffset(shapeInfo, toLongs("getOffset", indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(int[] shapeInfo, int... indices) {
    return getOffset(toLongs("getOffset", shapeInfo), indices);
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(LongBuffer shapeInfo, long... indices) {
    return Caller.as("getOffset", () -> getOffset(words(shapeInfo), indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(IntBuffer shapeInfo, long... indices) {
    return Caller.as("getOffset", () -> getOffset(words(shapeInfo), indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(DataBuffer shapeInfo, long... indices) {
    return Caller.as(
        "getOffset", () -> getOffset(required("getOffset", shapeInfo).asLong(), indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(LongBuffer shapeInfo, int[] indices) {
    return getOffset(shapeInfo, toLongs("getOffset", indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(IntBuffer shapeInfo, int[] indices) {
    return getOffset(shapeInfo, toLongs("getOffset", indices));
  }

  /**
   * Returns how far the element at {@code indices} lies from the first, in a shape-info's layout.
   */
  public static long getOffset(DataBuffer shapeInfo, int[] indices) {
    return getOffset(shapeInfo, toLongs("getOffset", indices));
  }

  /** Returns the position of the element at {@code indices}. */
  public static long getOffset(long baseOffset, int[] shape, int[] strides, int... indices) {
    return position(
        "getOffset",
        ViewCalls.strided(
            "getOffset",
            toLongs("getOffset", shape),
            toLongs("getOffset", strides),
            baseOffset,
            'c',
            Layouts.UNBOUNDED),
        toLongs("getOffset", indices));
  }

  /** Returns the element at {@code indices}. */
  public static double getDouble(INDArray array, long... indices) {
    return required("getDouble", array).getDouble(indices);
  }

  /** Returns the element at {@code indices}. */
  public static double getDouble(INDArray array, int[] indices) {
    return required("getDouble", array).getDouble(indices);
  }

  /** Returns the element at {@code indices}. */
  public static long getLong(INDArray array, long... indices) {
    return required("getLong", array).getLong(indices);
  }

  /**
   * Returns whether the strides are those of c order or of f order, for elements {@code
   * elementStride} apart.
   */
  public static boolean cOrFortranOrder(long[] shape, long[] strides, long elementStride) {
    return isSpaced(shape, strides, elementStride, 'f')
        || isSpaced(shape, strides, elementStride, 'c');
  }

  /**
   * Returns whether the strides are those of c order or of f order, for elements {@code
   * elementStride} apart.
   */
  public static boolean cOrFortranOrder(int[] shape, int[] strides, int elementStride) {
    return cOrFortranOrder(
        toLongs("cOrFortranOrder", shape), toLongs("cOrFortranOrder", strides), elementStride);
  }

  /** Returns whether the elements lie side by side in the array's own order. */
  public static boolean hasDefaultStridesForShape(INDArray array) {
    return required("hasDefaultStridesForShape", array).elementWiseStride() == 1;
  }

  /**
   * Returns whether the shapes are equal apart from axes of size 1. A column, which {@code [1, 1]}
   * is too, differs from a row.
   */
  public static boolean shapeEquals(long[] a, long[] b) {
    return Arrays.equals(significant(a), significant(b))
        && (isColumn(a) == isColumn(b) || a.length == 0 || b.length == 0);
  }

  /**
   * Returns whether the shapes are equal apart from axes of size 1. A column, which {@code [1, 1]}
   * is too, differs from a row.
   */
  public static boolean shapeEquals(int[] a, int[] b) {
    return shapeEquals(toLongs("shapeEquals", a), toLongs("shapeEquals", b));
  }

  /** Returns the shape that both broadcast to. */
  public static long[] broadcastOutputShape(long[] a, long[] b) {
    return ViewCalls.broadcastShapes("broadcastOutputShape", a, b);
  }

  /** Returns the shape that both broadcast to. */
  public static int[] broadcastOutputShape(int[] a, int[] b) {
    return Layouts.toInts(
        "broadcastOutputShape",
        broadcastOutputShape(
            toLongs("broadcastOutputShape", a), toLongs("broadcastOutputShape", b)));
  }

  /** Returns whether the shapes broadcast together. */
  public static boolean areShapesBroadcastable(long[] a, long[] b) {
    return ViewCalls.broadcastable("areShapesBroadcastable", a, b);
  }

  /** Returns whether the shapes broadcast together. */
  public static boolean areShapesBroadcastable(int[] a, int[] b) {
    return ViewCalls.broadcastable(
        "areShapesBroadcastable",
        Engine.toLongs("areShapesBroadcastable", a),
        Engine.toLongs("areShapesBroadcastable", b));
  }

  /** Returns the number of elements of a shape. */
  public static long lengthOf(long[] shape) {
    return ViewCalls.dense("lengthOf", shape, 'c').length();
  }

  /** Returns the number of elements of a shape. */
  public static long lengthOf(int[] shape) {
    return ViewCalls.dense("lengthOf", toLongs("lengthOf", shape), 'c').length();
  }

  /** Returns whether the shape is that of a vector, a row or a column. */
  public static boolean isVector(long[] shape) {
    return required("isVector", shape).length == 1
        || (shape.length == 2 && (shape[0] == 1 || shape[1] == 1));
  }

  /** Returns whether the shape is that of a vector, a row or a column. */
  public static boolean isVector(int[] shape) {
    return isVector(toLongs("isVector", shape));
  }

  /** Returns whether the shape has two axes, and is no row or column. */
  public static boolean isMatrix(long[] shape) {
    return required("isMatrix", shape).length == 2 && !isVector(shape);
  }

  /** Returns whether the shape has two axes, and is no row or column. */
  public static boolean isMatrix(int[] shape) {
    return isMatrix(toLongs("isMatrix", shape));
  }

  /** Returns whether the shape is {@code [n]} or {@code [1, n]}. */
  public static boolean isRowVectorShape(long[] shape) {
    return required("isRowVectorShape", shape).length == 1 || (shape.length == 2 && shape[0] == 1);
  }

  /** Returns whether the shape is {@code [n]} or {@code [1, n]}. */
  public static boolean isRowVectorShape(int[] shape) {
    return isRowVectorShape(toLongs("isRowVectorShape", shape));
  }

  /** Returns whether the shape is {@code [n, 1]}. */
  public static boolean isColumnVectorShape(long[] shape) {
    return isColumn(required("isColumnVectorShape", shape));
  }

  /** Returns whether the shape is {@code [n, 1]}. */
  public static boolean isColumnVectorShape(int[] shape) {
    return isColumnVectorShape(toLongs("isColumnVectorShape", shape));
  }

  /** Returns whether the shape has one element. */
  public static boolean shapeIsScalar(long[] shape) {
    return Arrays.stream(required("shapeIsScalar", shape)).allMatch(size -> size == 1);
  }

  /** Returns whether the shape has one element. */
  public static boolean shapeIsScalar(int[] shape) {
    return shapeIsScalar(toLongs("shapeIsScalar", shape));
  }

  /** Returns a new shape without the axes of size 1. As in ND4J, a column keeps both. */
  public static long[] squeeze(long[] shape) {
    return isColumn(required("squeeze", shape)) ? shape.clone() : significant(shape);
  }

  /** Returns a new shape without the axes of size 1. As in ND4J, a column keeps both. */
  public static int[] squeeze(int[] shape) {
    return Layouts.toInts("squeeze", squeeze(toLongs("squeeze", shape)));
  }

  /** Returns a new shape, which is that of a product of matrices or of stacks of them. */
  public static long[] getMatrixMultiplyShape(long[] left, long[] right) {
    String op = "getMatrixMultiplyShape";
    int rank = required(op, left).length;
    if (required(op, right).length != rank
        || rank < 2
        || left[rank - 1] != right[rank - 2]
        || !Arrays.equals(left, 0, rank - 2, right, 0, rank - 2)) {
      throw new IllegalArgumentException(
          op + ": " + Arrays.toString(left) + " cannot multiply " + Arrays.toString(right) + ".");
    }
    long[] shape = left.clone();
    shape[rank - 1] = right[rank - 1];
    return shape;
  }

  /** Returns a new shape, which is that of a product of matrices or of stacks of them. */
  public static int[] getMatrixMultiplyShape(int[] left, int[] right) {
    return Layouts.toInts(
        "getMatrixMultiplyShape",
        getMatrixMultiplyShape(
            toLongs("getMatrixMultiplyShape", left), toLongs("getMatrixMultiplyShape", right)));
  }

  /** Returns the axes of the shorter shape at which the two differ, or null if they are equal. */
  public static int @Nullable [] getBroadcastDimensions(long[] left, long[] right) {
    ViewCalls.broadcastShapes("getBroadcastDimensions", left, right);
    int rank = Math.min(left.length, right.length);
    return Arrays.equals(left, right)
        ? null
        : IntStream.range(0, rank)
            .filter(axis -> left[left.length - rank + axis] != right[right.length - rank + axis])
            .toArray();
  }

  /** Returns the axes of the shorter shape at which the two differ, or null if they are equal. */
  public static int @Nullable [] getBroadcastDimensions(int[] left, int[] right) {
    return getBroadcastDimensions(
        toLongs("getBroadcastDimensions", left), toLongs("getBroadcastDimensions", right));
  }

  /** Throws unless the shapes broadcast together. */
  public static void assertBroadcastable(long[] a, long[] b) {
    ViewCalls.broadcastShapes("assertBroadcastable", a, b);
  }

  /** Throws unless the shapes broadcast together. */
  public static void assertBroadcastable(int[] a, int[] b) {
    assertBroadcastable(toLongs("assertBroadcastable", a), toLongs("assertBroadcastable", b));
  }

  /** Returns the number of elements of a tensor along {@code dimensions}. */
  public static long getTADLength(long[] shape, int... dimensions) {
    String op = "getTADLength";
    return Caller.as(
        op, () -> lengthOf(shape) / Math.max(1, lengthOf(getReducedShape(shape, dimensions))));
  }

  /** Returns the number of elements of a tensor along {@code dimensions}. */
  public static long getTADLength(int[] shape, int... dimensions) {
    return getTADLength(toLongs("getTADLength", shape), dimensions);
  }

  /**
   * Returns a new shape without {@code dimensions}, or without any axis if there are none. As in
   * ND4J, a matrix becomes a row or a column.
   */
  public static long[] getReducedShape(long[] shape, int[] dimensions) {
    String op = "getReducedShape";
    return getReducedShape(
        shape,
        dimensions,
        required(op, shape).length == 2
            && !wholeArrayDimension(dimensions)
            && dimensions.length == 1);
  }

  /**
   * Returns a new shape without {@code dimensions}, or without any axis if there are none. As in
   * ND4J, a matrix becomes a row or a column.
   */
  public static long[] getReducedShape(int[] shape, int[] dimensions) {
    return getReducedShape(toLongs("getReducedShape", shape), dimensions);
  }

  /** Returns a new shape without those axes, or with them at size 1 if {@code keepDims} is set. */
  public static long[] getReducedShape(long[] shape, int[] dimensions, boolean keepDims) {
    String op = "getReducedShape";
    int[] axes = Caller.as(op, () -> normalizeAxis(required(op, shape).length, dimensions));
    IntPredicate stays = axis -> !wholeArrayDimension(axes) && Arrays.binarySearch(axes, axis) < 0;
    return IntStream.range(0, shape.length)
        .filter(axis -> keepDims || stays.test(axis))
        .mapToLong(axis -> stays.test(axis) ? shape[axis] : 1)
        .toArray();
  }

  /**
   * Returns whether {@code dimensions} stand for all axes: there are none, or only {@code
   * Integer.MAX_VALUE}.
   */
  public static boolean wholeArrayDimension(int @Nullable ... dimensions) {
    return dimensions == null
        || dimensions.length == 0
        || (dimensions.length == 1 && dimensions[0] == Integer.MAX_VALUE);
  }

  /**
   * Returns the axes counted from the start, in rising order and once each. All axes are {@code
   * [Integer.MAX_VALUE]}.
   */
  public static int[] normalizeAxis(int rank, int... axes) {
    if (wholeArrayDimension(axes)) {
      return new int[] {Integer.MAX_VALUE};
    }
    if (Arrays.stream(axes).anyMatch(axis -> axis >= rank || axis < -(long) rank)) {
      throw new ND4JIllegalStateException(
          Caller.name("normalizeAxis")
              + ": "
              + Arrays.toString(axes)
              + " are not axes of the rank "
              + rank
              + ".");
    }
    return Arrays.stream(axes).map(axis -> Math.floorMod(axis, rank)).sorted().distinct().toArray();
  }

  /** Returns the values once each, in the order of their first places. */
  public static int[] uniquify(int[] values) {
    return Arrays.stream(required("uniquify", values)).distinct().toArray();
  }

  /**
   * Returns a view in another shape, counted in f order or in c order, or null if that needs a
   * copy.
   */
  public static @Nullable INDArray newShapeNoCopy(INDArray array, long[] shape, boolean fOrder) {
    INDArray reshaped =
        Caller.as(
            "newShapeNoCopy",
            () -> required("newShapeNoCopy", array).reshape(fOrder ? 'f' : 'c', shape));
    return Handle.valueOf(reshaped).storage() == Handle.valueOf(array).storage() ? reshaped : null;
  }

  /**
   * Returns a view in another shape, counted in f order or in c order, or null if that needs a
   * copy.
   */
  public static @Nullable INDArray newShapeNoCopy(INDArray array, int[] shape, boolean fOrder) {
    return newShapeNoCopy(array, toLongs("newShapeNoCopy", shape), fOrder);
  }

  /** Returns the array if it is all of its storage, and else a copy. */
  public static INDArray toOffsetZero(INDArray array) {
    return Caller.as(
        "toOffsetZero",
        () ->
            required("toOffsetZero", array).offset() == 0 && array.data().length() == array.length()
                ? array
                : array.dup());
  }

  /** Returns a copy in the default order. */
  public static INDArray toOffsetZeroCopy(INDArray array) {
    return toOffsetZeroCopy(array, Defaults.order);
  }

  /** Returns a copy. */
  public static INDArray toOffsetZeroCopy(INDArray array, char order) {
    return Caller.as("toOffsetZeroCopy", () -> required("toOffsetZeroCopy", array).dup(order));
  }

  /** Returns a copy in the array's own order. */
  public static INDArray toOffsetZeroCopyAnyOrder(INDArray array) {
    return Caller.as(
        "toOffsetZeroCopyAnyOrder",
        () -> required("toOffsetZeroCopyAnyOrder", array).dup(array.ordering()));
  }

  /** Returns the array if its elements lie side by side, and else a copy. */
  public static INDArray toMmulCompatible(INDArray array) {
    return Caller.as(
        "toMmulCompatible",
        () -> required("toMmulCompatible", array).elementWiseStride() == 1 ? array : array.dup());
  }

  /** Returns whether the elements lie side by side in the array's own order. */
  public static boolean isContiguousInBuffer(INDArray array) {
    return required("isContiguousInBuffer", array).elementWiseStride() == 1;
  }

  /** Returns the type, the shape and the order, in the form {@code FLOAT,[2,3],c}. */
  public static String shapeToStringShort(INDArray array) {
    String shape = Arrays.toString(required("shapeToStringShort", array).shape());
    return array.dataType() + "," + shape.replace(" ", "") + "," + array.ordering();
  }

  /** Returns {@link INDArray#shapeInfoToString}. */
  public static String shapeToString(INDArray array) {
    return required("shapeToString", array).shapeInfoToString();
  }

  /** Returns the length of a shape-info of this rank. */
  public static int shapeInfoLength(long rank) {
    return Engine.toInt("shapeInfoLength", 2L * Engine.toInt("shapeInfoLength", rank) + 4);
  }

  /** Returns the rank that a shape-info holds. */
  public static int rank(long[] shapeInfo) {
    return (int) checked("rank", shapeInfo)[0];
  }

  /** Returns the rank that a shape-info holds. */
  public static int rank(DataBuffer shapeInfo) {
    return Caller.as("rank", () -> rank(required("rank", shapeInfo).asLong()));
  }

  /** Returns the number of elements that a shape-info holds. */
  public static long length(long[] shapeInfo) {
    return Caller.as("length", () -> lengthOf(shape(checked("length", shapeInfo))));
  }

  /** Returns the number of elements that a shape-info holds. */
  public static long length(DataBuffer shapeInfo) {
    return Caller.as("length", () -> length(required("length", shapeInfo).asLong()));
  }

  /** Returns the shape that a shape-info holds. */
  public static long[] shape(long[] shapeInfo) {
    return Arrays.copyOfRange(checked("shape", shapeInfo), 1, 1 + (int) shapeInfo[0]);
  }

  /** Returns the shape that a shape-info holds. */
  public static long[] shape(DataBuffer shapeInfo) {
    return Caller.as("shape", () -> shape(required("shape", shapeInfo).asLong()));
  }

  /** Returns the strides that a shape-info holds. */
  public static long[] stride(long[] shapeInfo) {
    return Arrays.copyOfRange(
        checked("stride", shapeInfo), 1 + (int) shapeInfo[0], shapeInfo.length - 3);
  }

  /** Returns the order that a shape-info holds. */
  public static char order(long[] shapeInfo) {
    return (char) checked("order", shapeInfo)[shapeInfo.length - 1];
  }

  /** Returns the order that a shape-info holds. */
  public static char order(DataBuffer shapeInfo) {
    return Caller.as("order", () -> order(required("order", shapeInfo).asLong()));
  }

  /** Returns the step between elements, or 0 if there is none, that a shape-info holds. */
  public static long elementWiseStride(long[] shapeInfo) {
    return checked("elementWiseStride", shapeInfo)[shapeInfo.length - 2];
  }

  /** Returns the step between elements, or 0 if there is none, that a shape-info holds. */
  public static int elementWiseStride(DataBuffer shapeInfo) {
    return Caller.as(
        "elementWiseStride",
        () ->
            Engine.toInt(
                "elementWiseStride",
                elementWiseStride(required("elementWiseStride", shapeInfo).asLong())));
  }

  private static long position(String op, Layout layout, long[] indices) {
    return ViewCalls.position(op, layout, indices);
  }

  private static boolean isSpaced(long[] shape, long[] strides, long step, char order) {
    return ViewCalls.strided(
                "cOrFortranOrder", shape, strides, Layouts.UNBOUNDED / 2, order, Layouts.UNBOUNDED)
            .elementWiseStride()
        == step;
  }

  private static long[] significant(long[] shape) {
    return Arrays.stream(required("shapeEquals", shape)).filter(size -> size != 1).toArray();
  }

  private static boolean isColumn(long[] shape) {
    return shape.length == 2 && shape[1] == 1;
  }

  private static long[] words(Buffer shapeInfo) {
    Buffer whole = required("getOffset", shapeInfo).duplicate().rewind();
    return BufferTransfers.create("getOffset", whole, DataType.LONG, new long[] {whole.remaining()})
        .toLongArray();
  }

  private static long[] checked(String op, long[] shapeInfo) {
    if (required(op, shapeInfo).length < 4
        || shapeInfo.length % 2 != 0
        || shapeInfo[0] != shapeInfo.length / 2 - 2) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": " + Arrays.toString(shapeInfo) + " is not a shape-info.");
    }
    return shapeInfo;
  }
}
