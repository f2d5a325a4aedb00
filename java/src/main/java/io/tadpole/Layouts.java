package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.util.Arrays;
import java.util.Objects;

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

  /** Returns a view in another shape, or if there is none and that is allowed, a copy. */
  static INDArray reshaped(String op, INDArray x, char order, boolean enforceView, long... shape) {
    INDArray view = ViewCalls.reshape(op, x, shape, order);
    if (view != null) {
      return view;
    }
    if (enforceView) {
      throw new ND4JIllegalStateException(
          Caller.name(op)
              + ": no view of the shape "
              + Arrays.toString(x.shape())
              + " with strides "
              + Arrays.toString(Handle.valueOf(x).layout().strides())
              + " has the shape "
              + Arrays.toString(shape)
              + ". Use dup first, or allow a copy.");
    }
    INDArray copy = ArrayCalls.copy(op, x, x.dataType(), order);
    return become(copy, Objects.requireNonNull(ViewCalls.reshape(op, copy, shape, order)));
  }

  static INDArray reshaped(String op, INDArray x, long... shape) {
    return reshaped(op, x, 'c', false, shape);
  }

  /** Gives {@code array} the layout of one of its views, and returns it. */
  static INDArray become(INDArray array, INDArray view) {
    Value old = Handle.valueOf(array);
    Handle.replace(array, new Value(old.storage(), Handle.valueOf(view).layout(), old.isView()));
    return array;
  }
}
