package io.tadpole.sparse;

import io.tadpole.INDArray;
import io.tadpole.internal.Bridge;
import io.tadpole.internal.SparseCommand;
import java.util.List;

/**
 * Entries as the engine takes them: sorted, distinct and not zero. Their arrays belong to no scope.
 */
final class Entries {
  static final Bridge<INDArray> BRIDGE = Bridge.of(INDArray.class);

  final long[] shape;
  final INDArray indices;
  final INDArray values;

  Entries(long[] shape, INDArray indices, INDArray values) {
    this.shape = shape;
    this.indices = indices.detach();
    this.values = values.detach();
  }

  /** Returns the entries that a command answers with. */
  static Entries from(String op, SparseCommand command, Object... arguments) {
    List<?> parts = BRIDGE.get(List.class, op, command, arguments);
    return new Entries((long[]) parts.get(0), (INDArray) parts.get(1), (INDArray) parts.get(2));
  }

  /** Returns these entries as one argument of a command. */
  List<Object> argument() {
    return List.of(shape, indices, values);
  }

  /** Returns the position of the entry at {@code index}, or -1. */
  long find(String op, long[] index) {
    return BRIDGE.integer(op, SparseCommand.FIND, argument(), index);
  }
}
