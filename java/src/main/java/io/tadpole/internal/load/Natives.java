package io.tadpole.internal.load;

import java.nio.ByteBuffer;

/** The engine's entry points, for use after {@link NativeLoader#load}. */
public final class Natives {

  private Natives() {}

  /**
   * Returns 0, or the address of a reply that did not fit, for {@link #freeWords}; its length is
   * then the first reply word.
   */
  public static native long call(int command, long scratch, int usedWords, int capacityWords);

  /**
   * Returns the data type of the results, or -1 if the op needs a full call. See {@code FlatCall}.
   */
  public static native int flat(
      int form, int row, int type, long scratch, int length, double number);

  /**
   * Like {@link #flat}, for operands at these addresses. The engine's {@code jni/flat.rs} says
   * where the results go.
   */
  public static native int flatPinned(
      int form,
      int row,
      int type,
      long scratch,
      int length,
      long x,
      long y,
      double number,
      long target,
      int wanted);

  /** Returns NaN if the sum needs a full call. */
  public static native double flatSum(int type, long scratch, int bytes);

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

  /** Returns an address for {@link #freeWords}, or 0 if the system has no memory. */
  public static native long allocateWords(int count);

  public static native void freeWords(long address, int count);

  public static native void release(long handle);

  /** Drops the pages, if it can, but keeps the addresses readable until {@link #release}. */
  public static native boolean discard(long handle);

  /** Memory that is lent outlives the class loader, as a buffer over it can. */
  public static native void setLent(long handle, boolean lent);

  static native long fingerprint();

  static native void useMachine(int processors, long memoryLimit);

  public static native long memoryLimit();

  /** Lets the pool keep the {@code allowance} that a collection may free, less what is in use. */
  public static native void limitPool(long allowance, long used);

  public static native ByteBuffer window(long address, int bytes);

  public static native long address(ByteBuffer direct);
}
