package io.tadpole.sparse;

import static io.tadpole.sparse.Entries.BRIDGE;

import io.tadpole.internal.SparseCommand;
import java.util.List;

/** The map from a view's indices to the stored ones, in words that only the engine reads. */
final class Window {
  final long[] words;
  final long[] shape;

  private Window(long[] words, long[] shape) {
    this.words = words;
    this.shape = shape;
  }

  /** Returns the window that a command answers with. */
  static Window from(String op, SparseCommand command, Object... arguments) {
    List<?> parts = BRIDGE.get(List.class, op, command, arguments);
    return new Window((long[]) parts.get(0), (long[]) parts.get(1));
  }

  long[] translate(String op, long[] index) {
    return BRIDGE.get(long[].class, op, SparseCommand.TRANSLATE, words, index);
  }
}
