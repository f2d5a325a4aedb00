package io.tadpole.internal.memory;

/** The compressed contents of a {@link Storage}: the hook that codecs plug into. */
public interface Packed {
  /**
   * Returns a new array whose storage has the elements, in the type and the size of the packed one.
   */
  Value unpack(String op);

  /** Called once the storage no longer holds this, because it was unpacked or closed. */
  default void release() {}
}
