package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.ArrayCommand;
import io.tadpole.internal.Bridge;
import io.tadpole.internal.Handle;
import io.tadpole.internal.Layout;
import io.tadpole.internal.Value;
import io.tadpole.internal.ViewCommand;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Bulk copies between Java's primitive arrays and storage. */
final class Transfers {
  /** Some JVMs refuse the last few lengths below Integer.MAX_VALUE. */
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private Transfers() {}

  /** Returns the array's length, or refuses one that no Java array can have. */
  static int javaLength(String op, Value array) {
    long length = array.layout().length();
    if (length > LONGEST_ARRAY) {
      throw new ND4JArraySizeException(
          op + ": " + length + " elements do not fit in a Java array. Copy a part at a time.");
    }
    return (int) length;
  }

  /**
   * Gives {@code reader} the elements as {@code type} in c order, in pieces, each with the number
   * of elements before it.
   */
  static void read(String op, Value array, DataType type, ObjIntConsumer<ByteBuffer> reader) {
    boolean ready = Engine.typeOf(array) == type && array.layout().isDense('c');
    Value dense = ready ? array : Handle.valueOf(Engine.copy(op, array, type, 'c'));
    try {
      dense
          .storage()
          .withElements(
              op,
              false,
              dense.layout().offset(),
              javaLength(op, dense),
              (piece, done) -> reader.accept(piece, (int) done));
    } finally {
      if (!ready) {
        dense.storage().close();
      }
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
      int length,
      ObjIntConsumer<ByteBuffer> writer) {
    Layout layout = BRIDGE.get(Layout.class, op, ViewCommand.DENSE, shape, order);
    if (layout.length() != length) {
      throw new ND4JIllegalStateException(
          op
              + ": "
              + length
              + " values do not fill the shape "
              + Arrays.toString(shape)
              + " exactly.");
    }
    INDArray array = BRIDGE.array(op, ArrayCommand.UNFILLED, type, shape, order);
    Handle.valueOf(array)
        .storage()
        .withElements(op, true, 0, length, (piece, done) -> writer.accept(piece, (int) done));
    return array;
  }

  static INDArray create(String op, double[] data, long[] shape, char order) {
    return create(
        op,
        DataType.DOUBLE,
        shape,
        order,
        Bridge.required(op, data).length,
        (piece, done) -> piece.asDoubleBuffer().put(data, done, piece.remaining() / Double.BYTES));
  }

  static INDArray create(String op, float[] data, long[] shape, char order) {
    return create(
        op,
        DataType.FLOAT,
        shape,
        order,
        Bridge.required(op, data).length,
        (piece, done) -> piece.asFloatBuffer().put(data, done, piece.remaining() / Float.BYTES));
  }

  static INDArray create(String op, long[] data, long[] shape, char order) {
    return create(
        op,
        DataType.LONG,
        shape,
        order,
        Bridge.required(op, data).length,
        (piece, done) -> piece.asLongBuffer().put(data, done, piece.remaining() / Long.BYTES));
  }

  static INDArray create(String op, int[] data, long[] shape, char order) {
    return create(
        op,
        DataType.INT,
        shape,
        order,
        Bridge.required(op, data).length,
        (piece, done) -> piece.asIntBuffer().put(data, done, piece.remaining() / Integer.BYTES));
  }

  static double[] toDoubles(String op, Value array) {
    double[] data = new double[javaLength(op, array)];
    read(
        op,
        array,
        DataType.DOUBLE,
        (piece, done) -> piece.asDoubleBuffer().get(data, done, piece.remaining() / Double.BYTES));
    return data;
  }

  static float[] toFloats(String op, Value array) {
    float[] data = new float[javaLength(op, array)];
    read(
        op,
        array,
        DataType.FLOAT,
        (piece, done) -> piece.asFloatBuffer().get(data, done, piece.remaining() / Float.BYTES));
    return data;
  }

  static long[] toLongs(String op, Value array) {
    long[] data = new long[javaLength(op, array)];
    read(
        op,
        array,
        DataType.LONG,
        (piece, done) -> piece.asLongBuffer().get(data, done, piece.remaining() / Long.BYTES));
    return data;
  }

  static int[] toInts(String op, Value array) {
    int[] data = new int[javaLength(op, array)];
    read(
        op,
        array,
        DataType.INT,
        (piece, done) -> piece.asIntBuffer().get(data, done, piece.remaining() / Integer.BYTES));
    return data;
  }
}
