package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Copies: to another array, another type, or Java. */
public sealed interface Conversions permits INDArray {
  /**
   * Returns a copy in c order, or {@code this} if it is empty and neither a view nor in a scope.
   */
  default INDArray dup() {
    return dup(Defaults.order);
  }

  /**
   * Returns a copy in {@code order}, or {@code this} if it is empty and neither a view nor in a
   * scope.
   */
  default INDArray dup(char order) {
    INDArray compressed = CompressedElements.dup(self(), order);
    INDArray copy =
        compressed != null ? compressed : ArrayCalls.copy("dup", self(), self().dataType(), order);
    // A view or a scoped array could be closed under its caller, so those are copied even so.
    return copy.isEmpty() && !self().isView() && !self().isAttached() ? self() : copy;
  }

  /**
   * Returns a copy as {@code type}, in this order, or {@code this} if that is its type. Integers
   * wrap; fractions are truncated and saturate, with NaN as 0; anything but zero is true.
   */
  default INDArray castTo(DataType type) {
    return type == self().dataType()
        ? self()
        : ArrayCalls.copy("castTo", self(), type, self().ordering());
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default double[] toDoubleArray() {
    return Transfers.toDoubles("toDoubleArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default double[] toDoubleVector() {
    return Transfers.toDoubles("toDoubleVector", vector("toDoubleVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default float[] toFloatArray() {
    return Transfers.toFloats("toFloatArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default float[] toFloatVector() {
    return Transfers.toFloats("toFloatVector", vector("toFloatVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default long[] toLongArray() {
    return Transfers.toLongs("toLongArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default long[] toLongVector() {
    return Transfers.toLongs("toLongVector", vector("toLongVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default int[] toIntArray() {
    return Transfers.toInts("toIntArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default int[] toIntVector() {
    return Transfers.toInts("toIntVector", vector("toIntVector"));
  }

  /** Returns a new array of zeros with this type, shape and order. */
  default INDArray like() {
    return ArrayCalls.zeros("like", self().dataType(), self().shape(), self().ordering());
  }

  /** Returns a new array of arbitrary values with this type, shape and order. */
  default INDArray ulike() {
    return ArrayCalls.unfilled("ulike", self().dataType(), self().shape(), self().ordering());
  }

  /** Returns a copy in this array's order. */
  default INDArray unsafeDuplication() {
    return Caller.as("unsafeDuplication", () -> dup(self().ordering()));
  }

  /** Returns a copy in this array's order. */
  default INDArray unsafeDuplication(boolean blocking) {
    return unsafeDuplication();
  }

  /** Returns a copy of the rows of a matrix. */
  default double[][] toDoubleMatrix() {
    return (double[][]) matrix("toDoubleMatrix", Primitive.DOUBLE);
  }

  /** Returns a copy of the rows of a matrix. */
  default float[][] toFloatMatrix() {
    return (float[][]) matrix("toFloatMatrix", Primitive.FLOAT);
  }

  /** Returns a copy of the rows of a matrix. */
  default long[][] toLongMatrix() {
    return (long[][]) matrix("toLongMatrix", Primitive.LONG);
  }

  /** Returns a copy of the rows of a matrix. */
  default int[][] toIntMatrix() {
    return (int[][]) matrix("toIntMatrix", Primitive.INT);
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default short[] toShortArray() {
    return (short[]) Transfers.toFlat("toShortArray", Handle.valueOf(this), Primitive.SHORT);
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default byte[] toByteArray() {
    return (byte[]) Transfers.toFlat("toByteArray", Handle.valueOf(this), Primitive.BYTE);
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default boolean[] toBooleanArray() {
    return (boolean[]) Transfers.toFlat("toBooleanArray", Handle.valueOf(this), Primitive.BOOLEAN);
  }

  /**
   * Returns a copy as nested Java arrays, such as a {@code float[][][]}, or a boxed value at rank
   * 0. The elements are of the narrowest primitive type that holds this type; UINT64 gives the bits
   * of a {@code long}.
   */
  default Object toNestedArray() {
    Value array = Handle.valueOf(this);
    Primitive primitive = Primitive.holding(Engine.typeOf(array));
    return array.layout().rank() == 0
        ? Array.get(Transfers.toFlat("toNestedArray", array, primitive), 0)
        : Transfers.toNested("toNestedArray", array, primitive, array.layout().shape());
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(double[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(float[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(long[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(int[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(short[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(byte[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /** Copies the elements, cast and in c order, to a Java array of the same length. */
  default void copyTo(boolean[] target) {
    Transfers.exchange("copyTo", self(), target, false);
  }

  /**
   * Copies the elements in c order to an NIO buffer, and moves its position past them. A {@code
   * ByteBuffer} gets this type in its own byte order; for another buffer they are cast.
   */
  default void copyTo(Buffer target) {
    BufferTransfers.read("copyTo", Handle.valueOf(this), target);
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(double[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(float[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(long[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(int[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(short[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(byte[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from a Java array of the same length, and returns {@code this}.
   */
  default INDArray copyFrom(boolean[] source) {
    Transfers.exchange("copyFrom", self(), source, true);
    return self();
  }

  /**
   * Sets the elements, in c order, from an NIO buffer, moves its position past them, and returns
   * {@code this}. A {@code ByteBuffer} holds this type in its own byte order; the values of another
   * buffer are cast.
   */
  default INDArray copyFrom(Buffer source) {
    BufferTransfers.write("copyFrom", source, self());
    return self();
  }

  /**
   * Returns a future copy of the elements as they are now, in c order. The array may be changed or
   * closed at once.
   */
  default CompletableFuture<double[]> toDoubleArrayAsync() {
    return later("toDoubleArrayAsync", INDArray::toDoubleArray);
  }

  /**
   * Returns a future copy of the elements as they are now, in c order. The array may be changed or
   * closed at once.
   */
  default CompletableFuture<float[]> toFloatArrayAsync() {
    return later("toFloatArrayAsync", INDArray::toFloatArray);
  }

  /**
   * Returns a future copy of the elements as they are now, in c order. The array may be changed or
   * closed at once.
   */
  default CompletableFuture<long[]> toLongArrayAsync() {
    return later("toLongArrayAsync", INDArray::toLongArray);
  }

  /**
   * Returns a future copy of the elements as they are now, in c order. The array may be changed or
   * closed at once.
   */
  default CompletableFuture<int[]> toIntArrayAsync() {
    return later("toIntArrayAsync", INDArray::toIntArray);
  }

  /**
   * Returns a future copy of the elements as they are now, in c order. The array may be changed or
   * closed at once.
   */
  default CompletableFuture<boolean[]> toBooleanArrayAsync() {
    return later("toBooleanArrayAsync", INDArray::toBooleanArray);
  }

  /**
   * Returns the element at {@code indices} as a future, which is already complete. One index alone
   * counts through the whole array.
   */
  default CompletableFuture<Double> getDoubleAsync(long... indices) {
    Value array = Handle.valueOf(this);
    long position = array.layout().position("getDoubleAsync", required("getDoubleAsync", indices));
    return CompletableFuture.completedFuture(array.storage().getDouble("getDoubleAsync", position));
  }

  /**
   * The engine's copy is quick; what is left to another thread is allocating and filling the Java
   * array.
   */
  private <T> CompletableFuture<T> later(String op, Function<INDArray, T> read) {
    INDArray snapshot = ArrayCalls.copy(op, self(), self().dataType(), 'c').detach();
    return CompletableFuture.supplyAsync(
        () -> {
          try (snapshot) {
            return read.apply(snapshot);
          }
        });
  }

  private Object matrix(String op, Primitive primitive) {
    Value array = Handle.valueOf(this);
    if (array.layout().rank() != 2) {
      throw new ND4JIllegalStateException(
          Caller.name(op)
              + ": the shape "
              + Arrays.toString(self().shape())
              + " is not a matrix. Use reshape first, or toNestedArray.");
    }
    return Transfers.toNested(op, array, primitive, array.layout().shape());
  }

  private Value vector(String op) {
    if (!self().isVector() && !self().isScalar() && !self().isEmpty()) {
      throw new ND4JIllegalStateException(
          Caller.name(op)
              + ": the shape "
              + Arrays.toString(self().shape())
              + " is not a vector. Use "
              + op.replace("Vector", "Array")
              + " for any shape.");
    }
    return Handle.valueOf(this);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
