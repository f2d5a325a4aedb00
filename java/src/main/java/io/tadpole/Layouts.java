package io.tadpole;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.util.Arrays;

/** Layouts that the engine works out from a caller's sizes and strides, and views under them. */
final class Layouts {
  /** Stands for a buffer that is yet to be made, at whatever size the layout needs. */
  static final long UNBOUNDED = Long.MAX_VALUE / 16;

  private Layouts() {}

  /** Returns the view of any part of a storage. */
  static INDArray view(
      String op, Storage storage, long[] shape, long[] strides, long offset, char order) {
    storage.checkOpen(op);
    return new NativeArray(
        new Value(
            storage, ViewCalls.strided(op, shape, strides, offset, order, storage.length()), true));
  }

  /** Returns {@code array} once it has other strides through its storage. */
  static INDArray rearranged(
      String op, INDArray array, long[] shape, long[] strides, long offset, char order) {
    Value old = Handle.valueOf(array);
    Handle.replace(
        array,
        new Value(
            old.storage(),
            ViewCalls.strided(op, shape, strides, offset, order, old.storage().length()),
            old.isView()));
    return array;
  }

  static int[] toInts(String op, long[] values) {
    return Arrays.stream(values).mapToInt(value -> Engine.toInt(op, value)).toArray();
  }
}
