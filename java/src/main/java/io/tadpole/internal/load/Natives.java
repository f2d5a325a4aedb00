package io.tadpole.internal.load;

import java.nio.ByteBuffer;

/** The engine's entry points, for use after {@link NativeLoader#load}. */
public final class Natives {

  private Natives() {}

  /**
   * Returns 0, or the handle of a reply that did not fit; its length is then the first reply word.
   */
  public static native long call(int command, long scratch, int usedWords, int capacityWords);

  /**
   * Returns the data type of the results, or -1 if the op takes more than one kernel. See {@code
   * FlatCall}.
   */
  public static native int flat(
      int form, int row, int type, long scratch, int length, double number);

  /** Returns false if the product needs a full call. */
  public static native boolean flatProduct(
      int type,
      long scratch,
      int rows,
      int depth,
      int columns,
      boolean leftByColumns,
      boolean rightByColumns,
      boolean resultByColumns);

  public static native void takeReply(long handle, long target);

  public static native void release(long handle);

  /** Drops the pages but keeps the addresses readable until {@link #release}. */
  public static native void discard(long handle);

  static native long fingerprint();

  public static native ByteBuffer window(long address, int bytes);

  public static native long address(ByteBuffer direct);
}
