package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.Handle;
import io.tadpole.internal.Layout;
import io.tadpole.internal.Storage;
import io.tadpole.internal.Value;
import io.tadpole.internal.ViewCommand;
import java.util.Arrays;
import java.util.List;

/** Layouts that the engine works out from a caller's sizes and strides, and views under them. */
final class Layouts {
  /** Stands for a buffer that is yet to be made, at whatever size the layout needs. */
  static final long UNBOUNDED = Long.MAX_VALUE / 16;

  private Layouts() {}

  static Layout dense(String op, long[] shape, char order) {
    return BRIDGE.get(Layout.class, op, ViewCommand.DENSE, shape, order);
  }

  /** Returns the layout of these parts, checked against a buffer of {@code capacity} elements. */
  static Layout strided(
      String op, long[] shape, long[] strides, long offset, char order, long capacity) {
    return BRIDGE.get(
        Layout.class, op, ViewCommand.RESTRIDE, shape, strides, offset, order, capacity);
  }

  /** Returns the view of any part of a storage. */
  static INDArray view(
      String op, Storage storage, long[] shape, long[] strides, long offset, char order) {
    storage.checkOpen(op);
    return new NativeArray(
        new Value(storage, strided(op, shape, strides, offset, order, storage.length()), true));
  }

  /**
   * Returns {@code array}, or a view of it that reports the default order, for the ops whose
   * results ND4J makes in that order and not in their operand's.
   */
  static INDArray inDefaultOrder(String op, INDArray array) {
    Value whole = Engine.value(op, array);
    Layout old = whole.layout();
    char order = Defaults.order;
    return old.order() == order
        ? array
        : view(op, whole.storage(), old.shape(), old.strides(), old.offset(), order);
  }

  /** Returns {@code array} once it has other strides through its storage. */
  static INDArray rearranged(
      String op, INDArray array, long[] shape, long[] strides, long offset, char order) {
    Value old = Handle.valueOf(array);
    Handle.replace(
        array,
        new Value(
            old.storage(),
            strided(op, shape, strides, offset, order, old.storage().length()),
            old.isView()));
    return array;
  }

  /** Returns the views that a command makes from the array's layout, followed by two arguments. */
  static INDArray[] views(
      String op, ViewCommand command, INDArray array, Object first, Object second) {
    Value whole = Engine.value(op, array);
    whole.storage().checkOpen(op);
    List<?> layouts = BRIDGE.get(List.class, op, command, whole.layout(), first, second);
    return layouts.stream()
        .map(layout -> new NativeArray(whole.view((Layout) layout)))
        .toArray(INDArray[]::new);
  }

  static int[] toInts(String op, long[] values) {
    return Arrays.stream(values).mapToInt(value -> Engine.toInt(op, value)).toArray();
  }
}
