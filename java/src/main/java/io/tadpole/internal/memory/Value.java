package io.tadpole.internal.memory;

/**
 * All that an array is. It is immutable and read once for each call, so a call never sees half of a
 * change to an array's shape.
 *
 * @param storage the elements, shared with every view of them
 * @param layout where in the storage this array's elements lie
 * @param isView whether the storage belongs to another array
 */
public record Value(Storage storage, Layout layout, boolean isView) {
  /** Returns the view of the same storage under another layout. */
  public Value view(Layout other) {
    return new Value(storage, other, true);
  }

  /**
   * Closes the storage if this value owns it. An empty array stays open, as its copy may be itself.
   */
  public void close() {
    if (!isView() && storage().length() > 0) {
      storage().close();
    }
  }
}
