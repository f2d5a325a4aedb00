package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of raw storage, in memory order. It is shared with the arrays that use it: a write to
 * either shows in both.
 *
 * <p>The buffer of a view runs from its lowest element to its highest, with whatever lies between.
 * Use {@link INDArray#toDoubleArray} and its kin for an array's own elements.
 */
public final class DataBuffer implements AutoCloseable {
  /**
   * The old home of the data types.
   *
   * @deprecated Use {@link DataType}.
   */
  @Deprecated
  public static final class Type {
    /** {@link DataType#DOUBLE}. */
    public static final DataType DOUBLE = DataType.DOUBLE;

    /** {@link DataType#FLOAT}. */
    public static final DataType FLOAT = DataType.FLOAT;

    /** {@link DataType#HALF}. */
    public static final DataType HALF = DataType.HALF;

    /** {@link DataType#LONG}. */
    public static final DataType LONG = DataType.LONG;

    /** {@link DataType#INT}. */
    public static final DataType INT = DataType.INT;

    private Type() {}
  }

  /** The array that this is the buffer of. */
  private final Value array;

  private final long offset;
  private final long length;

  DataBuffer(INDArray array) {
    this.array = Handle.valueOf(array);
    this.offset = this.array.layout().spanStart();
    this.length = this.array.layout().spanLength();
  }

  /** Returns the type of the elements. */
  public DataType dataType() {
    return Engine.typeOf(array);
  }

  /** Returns the number of elements. */
  public long length() {
    return length;
  }

  /** Returns the number of elements of the whole storage. */
  public long underlyingLength() {
    return storage().length();
  }

  /** Returns where in the whole storage this buffer starts. */
  public long offset() {
    return offset;
  }

  /** Returns where in the whole storage this buffer starts. */
  public long originalOffset() {
    return offset;
  }

  /** Returns the bytes of one element. */
  public int getElementSize() {
    return dataType().width();
  }

  /** Returns whether the two buffers are parts of one storage. */
  public boolean sameUnderlyingData(DataBuffer other) {
    return storage() == required("sameUnderlyingData", other).storage();
  }

  /** Returns an element. */
  public double getDouble(long index) {
    return storage().getDouble("getDouble", position("getDouble", index));
  }

  /** Returns an element, truncated if it is a fraction. */
  public long getLong(long index) {
    return storage().getLong("getLong", position("getLong", index));
  }

  /** Returns an element, cast to INT. */
  public int getInt(long index) {
    return storage().getInt("getInt", position("getInt", index));
  }

  /** Returns an element, exactly. */
  public Number getNumber(long index) {
    return storage().getNumber("getNumber", position("getNumber", index));
  }

  /** Returns an element. */
  public float getFloat(long index) {
    return (float) storage().getDouble("getFloat", position("getFloat", index));
  }

  /** Sets an element. */
  public void put(long index, double value) {
    storage().putDouble("put", position("put", index), value);
  }

  /** Sets an element. */
  public void put(long index, float value) {
    storage().putDouble("put", position("put", index), value);
  }

  /** Sets an element. */
  public void put(long index, long value) {
    storage().putLong("put", position("put", index), value);
  }

  /** Sets an element. */
  public void put(long index, int value) {
    storage().putLong("put", position("put", index), value);
  }

  /** Sets an element. */
  public void put(long index, boolean value) {
    put(index, value ? 1 : 0);
  }

  /** Returns a copy of the elements, cast. */
  public double[] asDouble() {
    return Transfers.toDoubles("asDouble", Handle.valueOf(elements("asDouble")));
  }

  /** Returns a copy of the elements, cast. */
  public float[] asFloat() {
    return Transfers.toFloats("asFloat", Handle.valueOf(elements("asFloat")));
  }

  /** Returns a copy of the elements, cast. */
  public long[] asLong() {
    return Transfers.toLongs("asLong", Handle.valueOf(elements("asLong")));
  }

  /** Returns a copy of the elements, cast. */
  public int[] asInt() {
    return Transfers.toInts("asInt", Handle.valueOf(elements("asInt")));
  }

  /** Returns a copy of {@code count} elements from {@code first}, cast. */
  public double[] getDoublesAt(long first, int count) {
    return getDoublesAt(first, 1, count);
  }

  /** Returns a copy of {@code count} elements from {@code first}, cast. */
  public float[] getFloatsAt(long first, int count) {
    return getFloatsAt(first, 1, count);
  }

  /** Returns a copy of {@code count} elements from {@code first}, cast. */
  public long[] getLongsAt(long first, int count) {
    return getLongsAt(first, 1, count);
  }

  /** Returns a copy of {@code count} elements from {@code first}, cast. */
  public int[] getIntsAt(long first, int count) {
    return getIntsAt(first, 1, count);
  }

  /** Returns a copy of {@code count} elements from {@code first}, {@code step} apart, cast. */
  public double[] getDoublesAt(long first, long step, int count) {
    return Transfers.toDoubles(
        "getDoublesAt", Handle.valueOf(part("getDoublesAt", first, step, count)));
  }

  /** Returns a copy of {@code count} elements from {@code first}, {@code step} apart, cast. */
  public float[] getFloatsAt(long first, long step, int count) {
    return Transfers.toFloats(
        "getFloatsAt", Handle.valueOf(part("getFloatsAt", first, step, count)));
  }

  /** Returns a copy of {@code count} elements from {@code first}, {@code step} apart, cast. */
  public long[] getLongsAt(long first, long step, int count) {
    return Transfers.toLongs("getLongsAt", Handle.valueOf(part("getLongsAt", first, step, count)));
  }

  /** Returns a copy of {@code count} elements from {@code first}, {@code step} apart, cast. */
  public int[] getIntsAt(long first, long step, int count) {
    return Transfers.toInts("getIntsAt", Handle.valueOf(part("getIntsAt", first, step, count)));
  }

  /** Returns a copy of the bytes, big-endian. */
  public byte[] asBytes() {
    ByteBuffer bytes =
        ByteBuffer.allocate(Transfers.javaLength("asBytes", length * getElementSize()));
    BufferTransfers.read("asBytes", Handle.valueOf(elements("asBytes")), bytes);
    return bytes.array();
  }

  /**
   * Returns a read-only copy of the bytes, direct and in native byte order. {@link
   * INDArray#asByteBuffer} shares them instead.
   */
  public ByteBuffer asNio() {
    ByteBuffer bytes =
        ByteBuffer.allocateDirect(Transfers.javaLength("asNio", length * getElementSize()));
    BufferTransfers.read(
        "asNio", Handle.valueOf(elements("asNio")), bytes.order(ByteOrder.nativeOrder()));
    return bytes.flip().asReadOnlyBuffer().order(ByteOrder.nativeOrder());
  }

  /** Returns a read-only copy of the elements, cast. */
  public DoubleBuffer asNioDouble() {
    return Caller.as("asNioDouble", () -> DoubleBuffer.wrap(asDouble()).asReadOnlyBuffer());
  }

  /** Returns a read-only copy of the elements, cast. */
  public FloatBuffer asNioFloat() {
    return Caller.as("asNioFloat", () -> FloatBuffer.wrap(asFloat()).asReadOnlyBuffer());
  }

  /** Returns a read-only copy of the elements, cast. */
  public LongBuffer asNioLong() {
    return Caller.as("asNioLong", () -> LongBuffer.wrap(asLong()).asReadOnlyBuffer());
  }

  /** Returns a read-only copy of the elements, cast. */
  public IntBuffer asNioInt() {
    return Caller.as("asNioInt", () -> IntBuffer.wrap(asInt()).asReadOnlyBuffer());
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(double[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(float[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(long[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(int[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(short[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(byte[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets the first elements to {@code data}, cast. */
  public void setData(boolean[] data) {
    Transfers.exchange(
        "setData", part("setData", 0, 1, required("setData", data).length), data, true);
  }

  /** Sets every element to {@code value}, cast. */
  public void assign(Number value) {
    elements("assign").assign(value);
  }

  /** Sets the elements to those of an equally long buffer, cast. */
  public void assign(DataBuffer source) {
    ArrayCalls.store("assign", required("assign", source).elements("assign"), elements("assign"));
  }

  /** Sets the elements from {@code offset} on to {@code value}, cast. */
  public void assign(Number value, long offset) {
    part("assign", offset, 1, length() - offset).assign(value);
  }

  /** Sets the elements to those of the {@code sources} end to end, cast. They must be as many. */
  public void assign(DataBuffer... sources) {
    INDArray[] parts =
        Stream.of(required("assign", sources))
            .map(source -> required("assign", source).elements("assign"))
            .toArray(INDArray[]::new);
    ArrayCalls.store(
        "assign", Caller.as("assign", () -> Nd4j.concat(0, parts)), elements("assign"));
  }

  /** Returns a copy. */
  public DataBuffer dup() {
    return new DataBuffer(elements("dup").dup());
  }

  /** Returns whether {@link #close} would release the storage. */
  public boolean closeable() {
    return !array.isView() && !wasClosed();
  }

  /** Returns whether the storage was released. */
  public boolean wasClosed() {
    return storage().isClosed();
  }

  /** Releases the storage, as closing its array does. The buffer of a view releases nothing. */
  @Override
  public void close() {
    array.close();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DataBuffer buffer
        && elements("equals").equals(buffer.elements("equals"));
  }

  @Override
  public int hashCode() {
    return elements("hashCode").hashCode();
  }

  @Override
  public String toString() {
    return wasClosed() ? "a closed DataBuffer" : elements("toString").toString();
  }

  Storage storage() {
    return array.storage();
  }

  /** Returns the view of rank 1. */
  INDArray elements(String op) {
    return Layouts.view(op, storage(), new long[] {length}, new long[] {1}, offset, 'c');
  }

  INDArray part(String op, long first, long step, long count) {
    if (count < 0) {
      throw new IllegalArgumentException(
          Caller.name(op) + ": the number of elements is " + count + ". It cannot be negative.");
    }
    return ViewCalls.block(
        op, elements(op), new long[] {first}, new long[] {count}, new long[] {step});
  }

  long position(String op, long index) {
    if (index < 0 || index >= length) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the index "
              + index
              + " is outside a buffer of "
              + length
              + " elements.");
    }
    return offset + index;
  }

  /** Returns a read-only copy of {@code words}. */
  static DataBuffer constant(long[] words) {
    ByteBuffer bytes =
        ByteBuffer.allocateDirect(Long.BYTES * (words.length + 1))
            .alignedSlice(Long.BYTES)
            .order(ByteOrder.nativeOrder());
    bytes.asLongBuffer().put(words);
    return new DataBuffer(
        Nd4j.wrap(
                bytes.asReadOnlyBuffer().order(ByteOrder.nativeOrder()),
                DataType.LONG,
                words.length)
            .detach());
  }
}
