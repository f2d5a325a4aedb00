package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Making raw storage, and describing layouts. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Buffers extends Settings permits Filling {
  Buffers() {}

  /** Returns a copy of {@code data} as DOUBLE. */
  public static DataBuffer createBuffer(double[] data) {
    return new DataBuffer(Transfers.fromNested("createBuffer", data));
  }

  /** Returns a copy of {@code data} as FLOAT. */
  public static DataBuffer createBuffer(float[] data) {
    return new DataBuffer(Transfers.fromNested("createBuffer", data));
  }

  /** Returns a copy of {@code data} as LONG. */
  public static DataBuffer createBuffer(long[] data) {
    return new DataBuffer(Transfers.fromNested("createBuffer", data));
  }

  /** Returns a copy of {@code data} as INT. */
  public static DataBuffer createBuffer(int[] data) {
    return new DataBuffer(Transfers.fromNested("createBuffer", data));
  }

  /** Returns a new buffer of zeros, of the default type. */
  public static DataBuffer createBuffer(long length) {
    return createBuffer(new long[] {length}, Defaults.type);
  }

  /** Returns a new buffer of zeros, of the default type. */
  public static DataBuffer createBuffer(long length, boolean initialize) {
    return createBuffer(new long[] {length}, Defaults.type);
  }

  /** Returns a new buffer of zeros. */
  public static DataBuffer createBuffer(DataType type, long length, boolean initialize) {
    return createBuffer(new long[] {length}, type);
  }

  /** Returns a new buffer of as many zeros as the shape has elements. */
  public static DataBuffer createBuffer(long[] shape, DataType type) {
    return new DataBuffer(ArrayCalls.zeros("createBuffer", type, shape, 'c'));
  }

  /** Returns a new buffer of as many zeros as the shape has elements. */
  public static DataBuffer createBuffer(int[] shape, DataType type) {
    return new DataBuffer(
        ArrayCalls.zeros("createBuffer", type, Engine.toLongs("createBuffer", shape), 'c'));
  }

  /** Returns a view of a part of a buffer. */
  public static DataBuffer createBuffer(DataBuffer whole, long offset, long length) {
    return new DataBuffer(required("createBuffer", whole).part("createBuffer", offset, 1, length));
  }

  /**
   * Returns a buffer of the first {@code length} elements of {@code bytes}, read in native byte
   * order: a view if {@code bytes} is direct, else a copy.
   */
  public static DataBuffer createBuffer(ByteBuffer bytes, DataType type, int length) {
    ByteBuffer whole =
        required("createBuffer", bytes).duplicate().rewind().order(ByteOrder.nativeOrder());
    return new DataBuffer(
        whole.isDirect()
            ? Caller.as("createBuffer", () -> wrap(whole, type, length))
            : BufferTransfers.create("createBuffer", whole, type, new long[] {length}));
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(double[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(float[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(long[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(int[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(short[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(byte[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns a copy of {@code data}, cast. */
  public static DataBuffer createTypedBuffer(boolean[] data, DataType type) {
    return typedBuffer(data, type);
  }

  /** Returns the strides of a new array of {@code shape}. */
  public static long[] getStrides(long... shape) {
    return getStrides(shape, Defaults.order);
  }

  /** Returns the strides of a new array of {@code shape}. */
  public static long[] getStrides(long[] shape, char order) {
    return ViewCalls.dense("getStrides", shape, order).strides();
  }

  /** Returns the strides of a new array of {@code shape}. */
  public static int[] getStrides(int... shape) {
    return getStrides(shape, Defaults.order);
  }

  /** Returns the strides of a new array of {@code shape}. */
  public static int[] getStrides(int[] shape, char order) {
    return Layouts.toInts("getStrides", getStrides(toLongs("getStrides", shape), order));
  }

  /** Returns a copy of the array's shape. */
  public static long[] shape(INDArray array) {
    return required("shape", array).shape();
  }

  /** Returns the maker of shape-infos. */
  public static ShapeInfoProvider getShapeInfoProvider() {
    return ShapeInfoProvider.INSTANCE;
  }

  private static DataBuffer typedBuffer(Object data, DataType type) {
    return new DataBuffer(
        Transfers.convert(
            "createTypedBuffer", Transfers.fromNested("createTypedBuffer", data), type, 'c'));
  }

  /** Returns a copy of {@code data}, which belongs to no scope. */
  public static DataBuffer createBufferDetached(double[] data) {
    return new DataBuffer(Transfers.fromNested("createBufferDetached", data).detach());
  }

  /** Returns a copy of {@code data}, which belongs to no scope. */
  public static DataBuffer createBufferDetached(float[] data) {
    return new DataBuffer(Transfers.fromNested("createBufferDetached", data).detach());
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(double[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(float[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(long[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(int[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(short[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(byte[] data, DataType type) {
    return detached(data, type);
  }

  /** Returns a copy of {@code data}, cast, which belongs to no scope. */
  public static DataBuffer createTypedBufferDetached(boolean[] data, DataType type) {
    return detached(data, type);
  }

  private static DataBuffer detached(Object data, DataType type) {
    String op = "createTypedBufferDetached";
    return new DataBuffer(
        Transfers.convert(op, Transfers.fromNested(op, data), type, 'c').detach());
  }
}
