package io.tadpole.internal;

import java.nio.ByteBuffer;

/** The engine's entry points. Using this class loads the library. */
final class Natives {
  static {
    NativeLoader.load();
  }

  private Natives() {}

  /**
   * Returns 0, or the handle of a reply that did not fit; its length is then the first reply word.
   */
  static native long call(int command, long scratch, int usedWords, int capacityWords);

  /**
   * Returns the data type of the results, or -1 if the op takes more than one kernel. See {@link
   * FlatCall}.
   */
  static native int flat(int form, int row, int type, long scratch, int length, double number);

  /**
   * Returns false if the product needs a full call. The low bits of {@code columnMajor} are for the
   * left operand, the right one and the result.
   */
  static native boolean flatProduct(
      int type, long scratch, int rows, int depth, int columns, int columnMajor);

  static native void takeReply(long handle, long target);

  static native void release(long handle);

  /** Drops the pages but keeps the addresses readable until {@link #release}. */
  static native void discard(long handle);

  static native int findTable(long fingerprint);

  static native ByteBuffer window(long address, int bytes);

  static native long address(ByteBuffer direct);
}
