package io.tadpole;

import static io.tadpole.Engine.toLongs;
import static io.tadpole.Engine.value;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.util.Arrays;

/**
 * Reading and writing elements. Access to one element makes no native call. A negative index counts
 * from the end of its axis, and one outside the shape is an {@link IllegalArgumentException}. As in
 * ND4J, a read with an array of one index gives {@code [index, 0, ...]}, except in a matrix of one
 * row.
 */
public sealed interface Elements permits INDArray {
  /**
   * Returns the {@code index}th element, counted in this array's own order.
   *
   * <p>For NumPy's answer, use {@code Np.ravel}: see "For NumPy users" in the manual.
   */
  default double getDouble(long index) {
    Value array = Handle.valueOf(this);
    return array.storage().getDouble("getDouble", array.layout().position("getDouble", index));
  }

  /** Returns an element of a matrix. */
  default double getDouble(long row, long column) {
    Value array = Handle.valueOf(this);
    return array
        .storage()
        .getDouble("getDouble", array.layout().position("getDouble", row, column));
  }

  /** Returns the element at {@code indices}. */
  default double getDouble(long... indices) {
    Value array = Handle.valueOf(this);
    return array
        .storage()
        .getDouble(
            "getDouble",
            array.layout().positionToRead("getDouble", Bridge.required("getDouble", indices)));
  }

  /** Returns the element at {@code indices}. */
  default double getDouble(int... indices) {
    return getDouble(Engine.toLongs("getDouble", indices));
  }

  /** Returns the {@code index}th element, counted in this array's own order. */
  default float getFloat(long index) {
    Value array = Handle.valueOf(this);
    return (float)
        array.storage().getDouble("getFloat", array.layout().position("getFloat", index));
  }

  /** Returns an element of a matrix. */
  default float getFloat(long row, long column) {
    Value array = Handle.valueOf(this);
    return (float)
        array.storage().getDouble("getFloat", array.layout().position("getFloat", row, column));
  }

  /** Returns the element at {@code indices}. */
  default float getFloat(long... indices) {
    Value array = Handle.valueOf(this);
    return (float)
        array
            .storage()
            .getDouble(
                "getFloat",
                array.layout().positionToRead("getFloat", Bridge.required("getFloat", indices)));
  }

  /** Returns the element at {@code indices}. */
  default float getFloat(int... indices) {
    return getFloat(Engine.toLongs("getFloat", indices));
  }

  /**
   * Returns the {@code index}th element, counted in this array's own order, truncated if it is a
   * fraction.
   */
  default long getLong(long index) {
    Value array = Handle.valueOf(this);
    return array.storage().getLong("getLong", array.layout().position("getLong", index));
  }

  /** Returns the element at {@code indices}, truncated if it is a fraction. */
  default long getLong(long... indices) {
    Value array = Handle.valueOf(this);
    return array
        .storage()
        .getLong(
            "getLong",
            array.layout().positionToRead("getLong", Bridge.required("getLong", indices)));
  }

  /**
   * Returns the {@code index}th element, counted in this array's own order, exactly: a Double, a
   * Long, or a BigInteger past the range of long.
   */
  default Number getNumber(long index) {
    Value array = Handle.valueOf(this);
    return array.storage().getNumber("getNumber", array.layout().position("getNumber", index));
  }

  /**
   * Returns the element at {@code indices}, exactly: a Double, a Long, or a BigInteger past the
   * range of long.
   */
  default Number getNumber(long... indices) {
    Value array = Handle.valueOf(this);
    return array
        .storage()
        .getNumber(
            "getNumber",
            array.layout().positionToRead("getNumber", Bridge.required("getNumber", indices)));
  }

  /**
   * Returns the element at {@code indices}, cast to INT. As in ND4J, one index on a matrix reads
   * {@code [index, 0]}.
   */
  default int getInt(int... indices) {
    Value array = Handle.valueOf(this);
    long position = array.layout().positionToRead("getInt", Engine.toLongs("getInt", indices));
    return array.storage().getInt("getInt", position);
  }

  /**
   * Sets the {@code index}th element, counted in this array's own order, and returns {@code this}.
   */
  default INDArray putScalar(long index, double value) {
    Value array = Handle.valueOf(this);
    array.storage().putDouble("putScalar", array.layout().position("putScalar", index), value);
    return self();
  }

  /**
   * Sets the {@code index}th element, counted in this array's own order, and returns {@code this}.
   */
  default INDArray putScalar(long index, float value) {
    Value array = Handle.valueOf(this);
    array.storage().putDouble("putScalar", array.layout().position("putScalar", index), value);
    return self();
  }

  /**
   * Sets the {@code index}th element, counted in this array's own order, and returns {@code this}.
   */
  default INDArray putScalar(long index, long value) {
    Value array = Handle.valueOf(this);
    array.storage().putLong("putScalar", array.layout().position("putScalar", index), value);
    return self();
  }

  /**
   * Sets the {@code index}th element, counted in this array's own order, and returns {@code this}.
   */
  default INDArray putScalar(long index, int value) {
    Value array = Handle.valueOf(this);
    array.storage().putLong("putScalar", array.layout().position("putScalar", index), value);
    return self();
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(long[] indices, double value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putDouble(
            "putScalar",
            array.layout().positionToWrite("putScalar", Bridge.required("putScalar", indices)),
            value);
    return self();
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(long[] indices, float value) {
    return putScalar(indices, (double) value);
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(long[] indices, long value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putLong(
            "putScalar",
            array.layout().positionToWrite("putScalar", Bridge.required("putScalar", indices)),
            value);
    return self();
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(long[] indices, int value) {
    return putScalar(indices, (long) value);
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(int[] indices, double value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putDouble(
            "putScalar",
            array.layout().positionToWrite("putScalar", Engine.toLongs("putScalar", indices)),
            value);
    return self();
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(int[] indices, float value) {
    return putScalar(indices, (double) value);
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(int[] indices, long value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putLong(
            "putScalar",
            array.layout().positionToWrite("putScalar", Engine.toLongs("putScalar", indices)),
            value);
    return self();
  }

  /** Sets the element at {@code indices}, and returns {@code this}. */
  default INDArray putScalar(int[] indices, int value) {
    return putScalar(indices, (long) value);
  }

  /** Sets an element of an array of rank 2, and returns {@code this}. */
  default INDArray putScalar(long row, long column, double value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putDouble("putScalar", array.layout().positionToWrite("putScalar", row, column), value);
    return self();
  }

  /** Sets an element of an array of rank 2, and returns {@code this}. */
  default INDArray putScalar(long row, long column, long value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putLong("putScalar", array.layout().positionToWrite("putScalar", row, column), value);
    return self();
  }

  /** Sets an element of an array of rank 3, and returns {@code this}. */
  default INDArray putScalar(long i, long j, long k, double value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putDouble(
            "putScalar", array.layout().positionToWrite("putScalar", new long[] {i, j, k}), value);
    return self();
  }

  /** Sets an element of an array of rank 3, and returns {@code this}. */
  default INDArray putScalar(long i, long j, long k, long value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putLong(
            "putScalar", array.layout().positionToWrite("putScalar", new long[] {i, j, k}), value);
    return self();
  }

  /** Sets an element of an array of rank 4, and returns {@code this}. */
  default INDArray putScalar(long i, long j, long k, long l, double value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putDouble(
            "putScalar",
            array.layout().positionToWrite("putScalar", new long[] {i, j, k, l}),
            value);
    return self();
  }

  /** Sets an element of an array of rank 4, and returns {@code this}. */
  default INDArray putScalar(long i, long j, long k, long l, long value) {
    Value array = Handle.valueOf(this);
    array
        .storage()
        .putLong(
            "putScalar",
            array.layout().positionToWrite("putScalar", new long[] {i, j, k, l}),
            value);
    return self();
  }

  /**
   * Sets the elements to those of {@code source}, cast, and returns {@code this}. The source is
   * read in c order if it has this length, and otherwise broadcast. The two may overlap.
   */
  default INDArray assign(INDArray source) {
    return ArrayCalls.assign("assign", source, self());
  }

  /** Sets every element to {@code value}, cast, and returns {@code this}. */
  default INDArray assign(Number value) {
    return ArrayCalls.fill("assign", self(), value);
  }

  /** Sets every element to 1 or 0, and returns {@code this}. */
  default INDArray assign(boolean value) {
    return assign(value ? 1 : 0);
  }

  /** Returns the view of the {@code index}th element, counted in c order, at rank 0. */
  default INDArray getScalar(long index) {
    return scalarAt(Handle.valueOf(this).layout().linearPosition("getScalar", index, 'c'));
  }

  /** Returns the view of an element, at rank 0. */
  default INDArray getScalar(long row, long column) {
    return getScalar(new long[] {row, column});
  }

  /** Returns the view of an element, at rank 0. */
  default INDArray getScalar(long... indices) {
    return scalarAt(
        Handle.valueOf(this).layout().positionToRead("getScalar", required("getScalar", indices)));
  }

  /** Returns the view of an element, at rank 0. */
  default INDArray getScalar(int... indices) {
    return getScalar(toLongs("getScalar", indices));
  }

  /**
   * Returns the value of an array of one element: a Float for FLOAT, else a Double. {@link
   * #getNumber(long)} is exact for long integers.
   */
  default Object element() {
    if (self().length() != 1) {
      throw new IllegalStateException(
          "element: the shape "
              + Arrays.toString(self().shape())
              + " is not one element. Use getNumber.");
    }
    Handle.valueOf(this).storage().checkOpen("element");
    return self().dataType() == DataType.FLOAT ? (Object) getFloat(0) : (Object) getDouble(0);
  }

  /**
   * Adds {@code value} to the element at {@code indices}, and returns {@code this}. A whole number
   * is added to an integer exactly.
   */
  default INDArray addScalarAt(long[] indices, double value) {
    Value array = Handle.valueOf(this);
    long position = array.layout().position("addScalarAt", required("addScalarAt", indices));
    Storage storage = array.storage();
    if (Engine.typeOf(array).isIntType() && value == Math.rint(value) && Math.abs(value) < 0x1p63) {
      storage.putLong(
          "addScalarAt", position, storage.getLong("addScalarAt", position) + (long) value);
    } else {
      storage.putDouble(
          "addScalarAt", position, storage.getDouble("addScalarAt", position) + value);
    }
    return self();
  }

  /**
   * Returns the raw storage from this array's lowest element to its highest, in memory order. It is
   * shared, not copied.
   */
  default DataBuffer data() {
    return new DataBuffer(self());
  }

  /**
   * Returns the element at {@code offset} of {@link #data}, whatever the strides. The offset is
   * still checked.
   */
  default double getDoubleUnsafe(long offset) {
    return Handle.valueOf(this)
        .storage()
        .getDouble("getDoubleUnsafe", data().position("getDoubleUnsafe", offset));
  }

  /**
   * Sets the element at {@code offset} of {@link #data}, whatever the strides, and returns {@code
   * this}. The offset is still checked.
   */
  default INDArray putScalarUnsafe(long offset, double value) {
    Handle.valueOf(this)
        .storage()
        .putDouble("putScalarUnsafe", data().position("putScalarUnsafe", offset), value);
    return self();
  }

  /**
   * Makes this array a view of {@code buffer}, with the same shape and strides. Views that were
   * taken earlier keep the old storage.
   */
  default void setData(DataBuffer buffer) {
    Layout old = Handle.valueOf(this).layout();
    Storage storage = required("setData", buffer).storage();
    storage.checkOpen("setData");
    long offset = buffer.offset() + old.offset() - old.spanStart();
    Handle.replace(
        this,
        new Value(
            storage,
            ViewCalls.strided(
                "setData",
                old.shape(),
                old.strides(),
                offset,
                old.order(),
                buffer.offset() + buffer.length()),
            true));
  }

  private INDArray scalarAt(long position) {
    return Layouts.view(
        "getScalar", Handle.valueOf(this).storage(), new long[0], new long[0], position, 'c');
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
