package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;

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
}
