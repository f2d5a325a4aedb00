package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Value;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Bulk copies between Java's primitive arrays, flat or nested, and storage. */
final class Transfers {
  /** Some JVMs refuse the last few lengths below Integer.MAX_VALUE. */
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private Transfers() {}

  /** Returns the array's length, or refuses one that no Java array can have. */
  static int javaLength(String op, Value array) {
    return javaLength(op, array.layout().length());
  }

  static int javaLength(String op, long length) {
    if (length > LONGEST_ARRAY) {
      throw new ND4JArraySizeException(
          Caller.name(op)
              + ": "
              + length
              + " elements do not fit in a Java array. Copy a part at a time.");
    }
    return (int) length;
  }

  /**
   * Gives {@code reader} the elements as {@code type} in c order, in pieces, each with the number
   * of elements before it.
   */
  static void read(String op, Value array, DataType type, ObjLongConsumer<ByteBuffer> reader) {
    boolean ready = Engine.typeOf(array) == type && array.layout().isDense('c');
    Value dense =
        ready ? array : Handle.valueOf(ArrayCalls.copy(op, new NativeArray(array), type, 'c'));
    try {
      dense
          .storage()
          .withElements(op, false, dense.layout().offset(), dense.layout().length(), reader);
    } finally {
      if (!ready) {
        dense.storage().close();
      }
    }
  }

  /**
   * Sets the elements of {@code target}, in c order, to the {@code length} of {@code type} that
   * {@code writer} puts in.
   */
  static void write(
      String op, INDArray target, DataType type, long length, ObjLongConsumer<ByteBuffer> writer) {
    Value array = Engine.value(op, target);
    checkFills(op, length, array.layout());
    if (Engine.typeOf(array) == type && array.layout().isDense('c')) {
      array.storage().withElements(op, true, array.layout().offset(), length, writer);
      return;
    }
    try (INDArray staged = create(op, type, array.layout().shape(), 'c', length, writer)) {
      ArrayCalls.store(op, staged, target);
    }
  }

  private static void checkFills(String op, long length, Layout layout) {
    if (layout.length() != length) {
      throw new ND4JIllegalStateException(
          Caller.name(op)
              + ": "
              + length
              + " values do not fill the shape "
              + Arrays.toString(layout.shape())
              + " exactly.");
    }
  }

  /**
   * Returns a new array whose {@code length} elements {@code writer} puts in, in {@code order} and
   * in pieces.
   */
  static INDArray create(
      String op,
      DataType type,
      long[] shape,
      char order,
      long length,
      ObjLongConsumer<ByteBuffer> writer) {
    checkFills(op, length, ViewCalls.dense(op, shape, order));
    return filled(op, type, shape, order, writer);
  }

  private static INDArray filled(
      String op, DataType type, long[] shape, char order, ObjLongConsumer<ByteBuffer> writer) {
    INDArray array = ArrayCalls.unfilled(op, type, shape, order);
    Handle.valueOf(array).storage().withElements(op, true, 0, array.length(), writer);
    return array;
  }

  /**
   * Returns a new array of a flat primitive array, read in {@code order}. An empty shape is a
   * vector unless there is one value.
   */
  static INDArray create(String op, Object data, long[] shape, char order) {
    Primitive primitive = Primitive.inside(required(op, data));
    int length = Array.getLength(data);
    long[] sizes = required(op, shape).length == 0 && length != 1 ? new long[] {length} : shape;
    return create(op, primitive.type, sizes, order, length, rows(primitive, List.of(data), true));
  }

  /** Returns a new c-order array of a Java array of any depth, boxed or not. */
  static INDArray fromNested(String op, Object data) {
    Primitive primitive = Primitive.inside(required(op, data));
    int rank = data.getClass().getName().lastIndexOf('[') + 1;
    long[] shape = new long[rank];
    Object level = data;
    for (int axis = 0; axis < rank; axis++) {
      shape[axis] = Array.getLength(required(op, level));
      if (shape[axis] == 0) {
        break;
      }
      level = Array.get(level, 0);
    }
    List<Object> rows = new ArrayList<>();
    collectRows(op, data, shape, 0, rows);
    rows.replaceAll(row -> row instanceof Object[] boxed ? primitive.unbox(op, boxed) : row);
    return filled(op, primitive.type, shape, 'c', rows(primitive, rows, true));
  }

  private static void collectRows(
      String op, Object level, long[] shape, int axis, List<Object> rows) {
    int length = Array.getLength(required(op, level));
    if (length != shape[axis]) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the data is ragged: axis "
              + axis
              + " has both "
              + shape[axis]
              + " and "
              + length
              + " elements. Make them equally long.");
    }
    if (axis == shape.length - 1) {
      rows.add(level);
      return;
    }
    for (Object item : (Object[]) level) {
      collectRows(op, item, shape, axis + 1, rows);
    }
  }

  /**
   * Returns the elements in c order as a Java array of {@code shape}, which has at least one axis.
   */
  static Object toNested(String op, Value array, Primitive primitive, long... shape) {
    int[] sizes = new int[shape.length];
    Arrays.setAll(sizes, axis -> javaLength(op, shape[axis]));
    array.storage().checkOpen(op);
    Object nested = Array.newInstance(primitive.plain, sizes);
    List<Object> rows = new ArrayList<>();
    collectRows(op, nested, shape, 0, rows);
    read(op, array, primitive.type, rows(primitive, rows, false));
    return nested;
  }

  static Object toFlat(String op, Value array, Primitive primitive) {
    Object data = Array.newInstance(primitive.plain, javaLength(op, array));
    read(op, array, primitive.type, rows(primitive, List.of(data), false));
    return data;
  }

  static double[] toDoubles(String op, Value array) {
    return (double[]) toFlat(op, array, Primitive.DOUBLE);
  }

  static float[] toFloats(String op, Value array) {
    return (float[]) toFlat(op, array, Primitive.FLOAT);
  }

  static long[] toLongs(String op, Value array) {
    return (long[]) toFlat(op, array, Primitive.LONG);
  }

  static int[] toInts(String op, Value array) {
    return (int[]) toFlat(op, array, Primitive.INT);
  }

  /**
   * Copies between {@code array} and a flat primitive array of its length; into the former if
   * {@code inward} is set.
   */
  static void exchange(String op, INDArray array, Object data, boolean inward) {
    Primitive primitive = Primitive.inside(required(op, data));
    ObjLongConsumer<ByteBuffer> mover = rows(primitive, List.of(data), inward);
    if (inward) {
      write(op, array, primitive.type, Array.getLength(data), mover);
    } else {
      Value source = Handle.valueOf(array);
      checkFills(op, Array.getLength(data), source.layout());
      read(op, source, primitive.type, mover);
    }
  }

  /** Returns what moves each piece of storage to or from its place in equally long rows. */
  private static ObjLongConsumer<ByteBuffer> rows(
      Primitive primitive, List<Object> rows, boolean inward) {
    int length = rows.isEmpty() ? 0 : Array.getLength(rows.get(0));
    return (piece, done) -> {
      int left = piece.remaining() / primitive.type.width();
      if (left == 0) {
        return;
      }
      Primitive.Mover mover = primitive.mover(piece, inward);
      for (int row = (int) (done / length), first = (int) (done % length);
          left > 0;
          row++, first = 0) {
        int count = Math.min(left, length - first);
        mover.move(rows.get(row), first, count);
        left -= count;
      }
    };
  }

  /** Returns {@code fresh}, a new array, or its replacement in another type or order. */
  static INDArray convert(String op, INDArray fresh, DataType type, char order) {
    if (fresh.dataType() == type && fresh.ordering() == order) {
      return fresh;
    }
    try (fresh) {
      return ArrayCalls.copy(op, fresh, type, order);
    }
  }
}
