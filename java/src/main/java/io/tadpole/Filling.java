package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.ElementBits;
import io.tadpole.internal.memory.Layout;

/**
 * Making arrays of one value, and filling gaps. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Filling extends Buffers permits Ranges {
  Filling() {}

  /**
   * Returns a new array of zeros, of the default type.
   *
   * <p>For NumPy's answer, use {@code Np.zeros}: see "For NumPy users" in the manual.
   */
  public static INDArray zeros(long... shape) {
    return blank("zeros", Defaults.type, shape, Defaults.order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(int... shape) {
    return blank("zeros", Defaults.type, toLongs("zeros", shape), Defaults.order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(long[] shape, char order) {
    return blank("zeros", Defaults.type, shape, order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(int[] shape, char order) {
    return blank("zeros", Defaults.type, toLongs("zeros", shape), order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(int length, char order) {
    return blank("zeros", Defaults.type, new long[] {length}, order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(long rows, long columns, char order) {
    return blank("zeros", Defaults.type, new long[] {rows, columns}, order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(int rows, int columns, char order) {
    return blank("zeros", Defaults.type, new long[] {rows, columns}, order);
  }

  /** Returns a new array of zeros. */
  public static INDArray zeros(DataType type, long... shape) {
    return blank("zeros", type, shape, Defaults.order);
  }

  /** Returns a new array of zeros. */
  public static INDArray zeros(DataType type, long[] shape, char order) {
    return blank("zeros", type, shape, order);
  }

  /** Returns a new array of zeros. */
  public static INDArray zeros(int[] shape, DataType type) {
    return blank("zeros", type, toLongs("zeros", shape), Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray zeros(int[] shape, int[] strides) {
    return blank(
        "zeros",
        Defaults.type,
        toLongs("zeros", shape),
        toLongs("zeros", strides),
        0,
        Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray zeros(int[] shape, int[] strides, long offset) {
    return blank(
        "zeros",
        Defaults.type,
        toLongs("zeros", shape),
        toLongs("zeros", strides),
        offset,
        Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray zeros(int rows, int columns, int[] strides) {
    return blank(
        "zeros",
        Defaults.type,
        new long[] {rows, columns},
        toLongs("zeros", strides),
        0,
        Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray zeros(int rows, int columns, int[] strides, long offset) {
    return blank(
        "zeros",
        Defaults.type,
        new long[] {rows, columns},
        toLongs("zeros", strides),
        offset,
        Defaults.order);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(long... shape) {
    return full("ones", Defaults.type, shape, 1);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(int... shape) {
    return full("ones", Defaults.type, toLongs("ones", shape), 1);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(long[] shape, char order) {
    return ArrayCalls.full("ones", Defaults.type, shape, order, 1);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(int[] shape, char order) {
    return ArrayCalls.full("ones", Defaults.type, Engine.toLongs("ones", shape), order, 1);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(long rows, long columns, char order) {
    return ones(new long[] {rows, columns}, order);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(int rows, int columns, char order) {
    return ones(new long[] {rows, columns}, order);
  }

  /** Returns a new array of ones. */
  public static INDArray ones(DataType type, long... shape) {
    return full("ones", type, shape, 1);
  }

  /** Returns a new array of ones. */
  public static INDArray ones(int[] shape, DataType type) {
    return full("ones", type, toLongs("ones", shape), 1);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(long... shape) {
    return createUninitialized(shape, Defaults.order);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(int... shape) {
    return createUninitialized(shape, Defaults.order);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(long length) {
    return createUninitialized(new long[] {length});
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(long[] shape, char order) {
    return createUninitialized(Defaults.type, shape, order);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(int[] shape, char order) {
    return createUninitialized(Defaults.type, toLongs("createUninitialized", shape), order);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(long rows, long columns, char order) {
    return createUninitialized(new long[] {rows, columns}, order);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(int rows, int columns, char order) {
    return createUninitialized(new long[] {rows, columns}, order);
  }

  /** Returns a new array of arbitrary values. */
  public static INDArray createUninitialized(DataType type, long... shape) {
    return createUninitialized(type, shape, Defaults.order);
  }

  /** Returns a new array of arbitrary values. */
  public static INDArray createUninitialized(int[] shape, DataType type) {
    return createUninitialized(type, toLongs("createUninitialized", shape));
  }

  /** Returns a new array of arbitrary values. */
  public static INDArray createUninitialized(DataType type, long[] shape, char order) {
    return ArrayCalls.unfilled("createUninitialized", type, shape, order);
  }

  /** Returns a new array of arbitrary values that belongs to no scope. */
  public static INDArray createUninitializedDetached(DataType type, long... shape) {
    return createUninitializedDetached(type, Defaults.order, shape);
  }

  /** Returns a new array of arbitrary values that belongs to no scope. */
  public static INDArray createUninitializedDetached(DataType type, char order, long... shape) {
    return ArrayCalls.unfilled("createUninitializedDetached", type, shape, order).detach();
  }

  /** Returns a new array of zeros with the type and shape of {@code model}. */
  public static INDArray zerosLike(INDArray model) {
    return ArrayCalls.zeros(
        "zerosLike", required("zerosLike", model).dataType(), model.shape(), Defaults.order);
  }

  /** Returns a new array of ones with the type and shape of {@code model}. */
  public static INDArray onesLike(INDArray model) {
    return ArrayCalls.full(
        "onesLike", required("onesLike", model).dataType(), model.shape(), Defaults.order, 1);
  }

  /** Returns a new array that is {@code value} everywhere, of the default type. */
  public static INDArray valueArrayOf(int[] shape, double value) {
    return full("valueArrayOf", Defaults.type, toLongs("valueArrayOf", shape), value);
  }

  /** Returns a new array that is {@code value} everywhere, of the default type. */
  public static INDArray valueArrayOf(long[] shape, double value) {
    return full("valueArrayOf", Defaults.type, shape, value);
  }

  /** Returns a new FLOAT array that is {@code value} everywhere. */
  public static INDArray valueArrayOf(long[] shape, float value) {
    return full("valueArrayOf", DataType.FLOAT, shape, value);
  }

  /** Returns a new INT array that is {@code value} everywhere. */
  public static INDArray valueArrayOf(long[] shape, int value) {
    return full("valueArrayOf", DataType.INT, shape, value);
  }

  /** Returns a new LONG array that is {@code value} everywhere. */
  public static INDArray valueArrayOf(long[] shape, long value) {
    return full("valueArrayOf", DataType.LONG, shape, value);
  }

  /** Returns a new array that is {@code value} everywhere. */
  public static INDArray valueArrayOf(long[] shape, double value, DataType type) {
    return full("valueArrayOf", type, shape, value);
  }

  /** Returns a new array that is {@code value} everywhere. */
  public static INDArray valueArrayOf(long[] shape, long value, DataType type) {
    return full("valueArrayOf", type, shape, value);
  }

  /** Returns a new array that is {@code value} everywhere, of the default type. */
  public static INDArray valueArrayOf(long length, double value) {
    return full("valueArrayOf", Defaults.type, new long[] {length}, value);
  }

  /** Returns a new array that is {@code value} everywhere, of the default type. */
  public static INDArray valueArrayOf(long rows, long columns, double value) {
    return full("valueArrayOf", Defaults.type, new long[] {rows, columns}, value);
  }

  /** Returns a new array of the shape {@code [0]}, which {@code concat} joins to any other. */
  public static INDArray empty() {
    return empty(Defaults.type);
  }

  /** Returns a new array of the shape {@code [0]}, which {@code concat} joins to any other. */
  public static INDArray empty(DataType type) {
    return blank("empty", type, new long[] {0}, 'c');
  }

  /** Returns a new DOUBLE array of rank 0. */
  public static INDArray scalar(double value) {
    return scalar(DataType.DOUBLE, value);
  }

  /** Returns a new FLOAT array of rank 0. */
  public static INDArray scalar(float value) {
    return scalar(DataType.FLOAT, value);
  }

  /** Returns a new LONG array of rank 0. */
  public static INDArray scalar(long value) {
    return scalar(DataType.LONG, value);
  }

  /** Returns a new INT array of rank 0. */
  public static INDArray scalar(int value) {
    return scalar(DataType.INT, value);
  }

  /** Returns a new BOOL array of rank 0. */
  public static INDArray scalar(boolean value) {
    return scalar(DataType.BOOL, value ? 1 : 0);
  }

  /** Returns a new array of rank 0, of the type that the number's class stands for. */
  public static INDArray scalar(Number value) {
    return scalar(DataType.valueOf(ElementBits.typeOf(required("scalar", value)).name()), value);
  }

  /** Returns a new array of rank 0. */
  public static INDArray scalar(DataType type, Number value) {
    return ArrayCalls.full("scalar", type, new long[0], 'c', value);
  }

  static INDArray blank(String op, DataType type, long[] shape, char order) {
    return ArrayCalls.zeros(op, type, shape, order);
  }

  static INDArray blank(
      String op, DataType type, long[] shape, long[] strides, long offset, char order) {
    Layout layout = ViewCalls.strided(op, shape, strides, offset, order, Layouts.UNBOUNDED);
    INDArray storage = blank(op, type, new long[] {layout.spanStart() + layout.spanLength()}, 'c');
    return Layouts.rearranged(op, storage, shape, strides, offset, order);
  }

  private static INDArray full(String op, DataType type, long[] shape, Number value) {
    return ArrayCalls.full(op, type, shape, Defaults.order, value);
  }

  /** Sets each NaN to 0, in place. */
  public static void clearNans(INDArray x) {
    Conditions.isNan().replace("clearNans", x, 0, x);
  }
}
