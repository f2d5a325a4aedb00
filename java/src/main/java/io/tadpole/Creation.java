package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import java.util.List;
import java.util.Objects;

/**
 * The overloads of {@code create}. Call these through {@link Nd4j}; this class only groups them.
 *
 * <p>A lone {@code int[]} or {@code long[]} is a shape; {@code createFromArray} takes it as data.
 * Java arrays are copied, and a {@link DataBuffer} is shared.
 */
public abstract sealed class Creation extends Literals permits Rearranging {
  Creation() {}

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(long... shape) {
    return create(shape, Defaults.order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(int... shape) {
    return create(shape, Defaults.order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(long[] shape, char order) {
    return create(Defaults.type, shape, order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(int[] shape, char order) {
    return create(Defaults.type, toLongs("create", shape), order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(int length) {
    return create(new long[] {length});
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(int length, char order) {
    return create(new long[] {length}, order);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray create(long rows, long columns, char order) {
    return create(new long[] {rows, columns}, order);
  }

  /** Returns a new array of zeros. */
  public static INDArray create(DataType type, long... shape) {
    return create(type, shape, Defaults.order);
  }

  /** Returns a new array of zeros. */
  public static INDArray create(DataType type, long[] shape, char order) {
    return blank("create", type, shape, order);
  }

  /** Returns a new array of zeros. */
  public static INDArray create(int[] shape, DataType type) {
    return create(type, toLongs("create", shape));
  }

  /** Returns a new array of zeros. */
  public static INDArray create(LongShapeDescriptor shape) {
    return create(required("create", shape).dataType(), shape.getShape(), shape.getOrder());
  }

  /** Returns a new array of zeros. */
  public static INDArray create(LongShapeDescriptor shape, boolean initialize) {
    return create(required("create", shape).dataType(), shape.getShape(), shape.getOrder());
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(long[] shape, long[] strides) {
    return create(shape, strides, Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int[] shape, int[] strides) {
    return create(shape, strides, Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(long[] shape, long[] strides, char order) {
    return create(Defaults.type, shape, strides, order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int[] shape, int[] strides, char order) {
    return create(Defaults.type, toLongs("create", shape), toLongs("create", strides), order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int[] shape, int[] strides, long offset) {
    return create(toLongs("create", shape), toLongs("create", strides), offset, Defaults.order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(long[] shape, long[] strides, long offset, char order) {
    return blank("create", Defaults.type, shape, strides, offset, order);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int rows, int columns, int[] strides) {
    return create(new int[] {rows, columns}, strides);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int rows, int columns, int[] strides, long offset) {
    return create(new int[] {rows, columns}, strides, offset);
  }

  /** Returns a new array of zeros with the given strides, of the default type. */
  public static INDArray create(int rows, int columns, int[] strides, char order) {
    return create(new int[] {rows, columns}, strides, order);
  }

  /** Returns a new array of zeros with the given strides. */
  public static INDArray create(DataType type, long[] shape, long[] strides, char order) {
    return blank("create", type, shape, strides, 0, order);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray create(double[] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray create(float[] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray create(boolean[] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray create(double[][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray create(float[][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as LONG. */
  public static INDArray create(long[][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray create(int[][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as BOOL. */
  public static INDArray create(boolean[][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as BOOL, in another shape. */
  public static INDArray create(boolean[][] data, long... shape) {
    return Layouts.reshaped("create", Transfers.fromNested("create", data), shape);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray create(double[][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray create(float[][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray create(int[][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as DOUBLE. */
  public static INDArray create(double[][][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static INDArray create(float[][][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as INT. */
  public static INDArray create(int[][][][] data) {
    return nested(data, Defaults.order);
  }

  /** Returns a copy of {@code data} as DOUBLE, laid out in {@code order}. */
  public static INDArray create(double[] data, char order) {
    return nested(data, order);
  }

  /** Returns a copy of {@code data} as FLOAT, laid out in {@code order}. */
  public static INDArray create(float[] data, char order) {
    return nested(data, order);
  }

  /** Returns a copy of {@code data} as DOUBLE, laid out in {@code order}. */
  public static INDArray create(double[][] data, char order) {
    return nested(data, order);
  }

  /** Returns a copy of {@code data} as FLOAT, laid out in {@code order}. */
  public static INDArray create(float[][] data, char order) {
    return nested(data, order);
  }

  /** Returns a copy of {@code data} as DOUBLE in {@code shape}, read in the default order. */
  public static INDArray create(double[] data, long... shape) {
    return create(data, shape, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT in {@code shape}, read in the default order. */
  public static INDArray create(float[] data, long... shape) {
    return create(data, shape, Defaults.order);
  }

  /** Returns a copy of {@code data} as DOUBLE in {@code shape}, read in the default order. */
  public static INDArray create(double[] data, int[] shape) {
    return create(data, shape, Defaults.order);
  }

  /** Returns a copy of {@code data} as FLOAT in {@code shape}, read in the default order. */
  public static INDArray create(float[] data, int[] shape) {
    return create(data, shape, Defaults.order);
  }

  /** Returns a copy of {@code data} as DOUBLE in {@code shape}, read in {@code order}. */
  public static INDArray create(double[] data, long[] shape, char order) {
    return Transfers.create("create", data, shape, order);
  }

  /** Returns a copy of {@code data} as FLOAT in {@code shape}, read in {@code order}. */
  public static INDArray create(float[] data, long[] shape, char order) {
    return Transfers.create("create", data, shape, order);
  }

  /** Returns a copy of {@code data} as DOUBLE in {@code shape}, read in {@code order}. */
  public static INDArray create(double[] data, int[] shape, char order) {
    return create(data, toLongs("create", shape), order);
  }

  /** Returns a copy of {@code data} as FLOAT in {@code shape}, read in {@code order}. */
  public static INDArray create(float[] data, int[] shape, char order) {
    return create(data, toLongs("create", shape), order);
  }

  /**
   * Returns a DOUBLE copy of {@code data} in {@code shape}, read in {@code order} from {@code
   * offset}.
   */
  public static INDArray create(double[] data, long[] shape, long offset, char order) {
    return strided(
        data,
        shape,
        ViewCalls.dense("create", shape, order).strides(),
        offset,
        order,
        DataType.DOUBLE);
  }

  /**
   * Returns a DOUBLE copy of {@code data} in {@code shape}, read in {@code order} from {@code
   * offset}.
   */
  public static INDArray create(double[] data, int[] shape, long offset, char order) {
    return strided(
        data,
        toLongs("create", shape),
        ViewCalls.dense("create", toLongs("create", shape), order).strides(),
        offset,
        order,
        DataType.DOUBLE);
  }

  /** Returns a copy of {@code data} as DOUBLE, read with {@code strides} from {@code offset}. */
  public static INDArray create(double[] data, int[] shape, int[] strides, long offset) {
    return strided(
        data,
        toLongs("create", shape),
        toLongs("create", strides),
        offset,
        Defaults.order,
        DataType.DOUBLE);
  }

  /** Returns a copy of {@code data} as FLOAT, read with {@code strides} from {@code offset}. */
  public static INDArray create(float[] data, int[] shape, int[] strides, long offset) {
    return strided(
        data,
        toLongs("create", shape),
        toLongs("create", strides),
        offset,
        Defaults.order,
        DataType.FLOAT);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(double[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(float[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(long[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(int[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(short[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(byte[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, in {@code shape}, read in the default order. */
  public static INDArray create(boolean[] data, long[] shape, DataType type) {
    return castCopy(data, shape, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      double[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      float[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      long[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      int[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      short[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      byte[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a copy of {@code data}, cast, read with {@code strides}. */
  public static INDArray create(
      boolean[] data, long[] shape, long[] strides, char order, DataType type) {
    return strided(data, shape, strides, 0, order, type);
  }

  /** Returns a new vector of the numbers, of the default type. */
  public static INDArray create(List<? extends Number> data) {
    Number[] numbers = required("create", data).toArray(new Number[0]);
    INDArray vector = blank("create", Defaults.type, new long[] {numbers.length}, 'c');
    for (int i = 0; i < numbers.length; i++) {
      Handle.valueOf(vector).storage().putNumber("create", i, required("create", numbers[i]));
    }
    return vector;
  }

  /**
   * Returns a new array of {@code shape} that has the elements of the arrays, one after another in
   * c order.
   */
  public static INDArray create(List<INDArray> slices, long... shape) {
    INDArray flat = ArrangeCalls.flatten("create", slices, 'c');
    Layout layout =
        Handle.valueOf(Objects.requireNonNull(ViewCalls.reshape("create", flat, shape, 'c')))
            .layout();
    return Layouts.rearranged("create", flat, layout.shape(), layout.strides(), 0, 'c');
  }

  /**
   * Returns a new array of {@code shape} that has the elements of the arrays, one after another in
   * c order.
   */
  public static INDArray create(List<INDArray> slices, int... shape) {
    return create(slices, toLongs("create", shape));
  }

  /** Returns a view of the buffer, as one row. */
  public static INDArray create(DataBuffer buffer) {
    return create(buffer, 1, required("create", buffer).length());
  }

  /** Returns a view of the buffer in {@code shape}, read in the default order. */
  public static INDArray create(DataBuffer buffer, long... shape) {
    return create(buffer, shape, ViewCalls.dense("create", shape, Defaults.order).strides(), 0);
  }

  /** Returns a view of the buffer in {@code shape}, read in the default order. */
  public static INDArray create(DataBuffer buffer, int... shape) {
    return create(buffer, toLongs("create", shape));
  }

  /**
   * Returns a view of the buffer's storage from {@code offset}, which counts as {@link
   * INDArray#offset} does; 0 stands for the buffer's own start.
   */
  public static INDArray create(DataBuffer buffer, int[] shape, long offset) {
    return create(
        buffer,
        toLongs("create", shape),
        ViewCalls.dense("create", toLongs("create", shape), Defaults.order).strides(),
        offset);
  }

  /**
   * Returns a view of the buffer's storage from {@code offset}, which counts as {@link
   * INDArray#offset} does; 0 stands for the buffer's own start.
   */
  public static INDArray create(DataBuffer buffer, long[] shape, long[] strides, long offset) {
    return create(buffer, shape, strides, offset, Defaults.order);
  }

  /**
   * Returns a view of the buffer's storage from {@code offset}, which counts as {@link
   * INDArray#offset} does; 0 stands for the buffer's own start.
   */
  public static INDArray create(DataBuffer buffer, int[] shape, int[] strides, long offset) {
    return create(buffer, shape, strides, offset, Defaults.order);
  }

  /**
   * Returns a view of the buffer's storage from {@code offset}, which counts as {@link
   * INDArray#offset} does; 0 stands for the buffer's own start.
   */
  public static INDArray create(
      DataBuffer buffer, int[] shape, int[] strides, long offset, char order) {
    return create(buffer, toLongs("create", shape), toLongs("create", strides), offset, order);
  }

  /**
   * Returns a view of the buffer's storage from {@code offset}, which counts as {@link
   * INDArray#offset} does; 0 stands for the buffer's own start.
   */
  public static INDArray create(
      DataBuffer buffer, long[] shape, long[] strides, long offset, char order) {
    return Layouts.view(
        "create",
        required("create", buffer).storage(),
        shape,
        strides,
        offset == 0 ? buffer.offset() : offset,
        order);
  }

  /**
   * Returns a view of the buffer's storage, as the form without {@code type} does. {@code type}
   * must be the buffer's.
   */
  public static INDArray create(
      DataBuffer buffer, long[] shape, long[] strides, long offset, char order, DataType type) {
    if (required("create", buffer).dataType() != required("create", type)) {
      throw new IllegalArgumentException(
          "create: the buffer holds "
              + buffer.dataType()
              + ", not "
              + type
              + ". Use castTo on the array.");
    }
    return create(buffer, shape, strides, offset, order);
  }

  /**
   * Returns a view of the buffer's storage. {@code elementWiseStride} is ignored, since it follows
   * from the strides.
   */
  public static INDArray create(
      DataBuffer buffer,
      long[] shape,
      long[] strides,
      long offset,
      long elementWiseStride,
      char order) {
    return create(buffer, shape, strides, offset, order);
  }

  private static INDArray nested(Object data, char order) {
    INDArray array = Transfers.fromNested("create", data);
    return Transfers.convert("create", array, array.dataType(), order);
  }

  private static INDArray strided(
      Object data, long[] shape, long[] strides, long offset, char order, DataType type) {
    return Layouts.rearranged(
        "create",
        Transfers.convert("create", Transfers.fromNested("create", data), type, 'c'),
        shape,
        strides,
        offset,
        order);
  }

  private static INDArray castCopy(Object data, long[] shape, DataType type) {
    return Transfers.convert(
        "create", Transfers.create("create", data, shape, Defaults.order), type, Defaults.order);
  }
}
