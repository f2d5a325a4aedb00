package io.tadpole.internal.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads and writes 1, 2, 4 or 8 bytes in native order. Reads extend the sign. */
public final class Bits {
  private static final VarHandle LONGS = heapView(long[].class);
  private static final VarHandle INTS = heapView(int[].class);
  private static final VarHandle SHORTS = heapView(short[].class);

  private Bits() {}

  private static VarHandle heapView(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.nativeOrder());
  }

  static long read(ByteBuffer window, int at, int size) {
    return size == 8
        ? window.getLong(at)
        : size == 4 ? window.getInt(at) : size == 2 ? window.getShort(at) : window.get(at);
  }

  static long read(byte[] heap, int at, int size) {
    return size == 8
        ? (long) LONGS.get(heap, at)
        : size == 4
            ? (int) INTS.get(heap, at)
            : size == 2 ? (short) SHORTS.get(heap, at) : heap[at];
  }

  static void write(ByteBuffer window, int at, int size, long bits) {
    switch (size) {
      case 8 -> window.putLong(at, bits);
      case 4 -> window.putInt(at, (int) bits);
      case 2 -> window.putShort(at, (short) bits);
      default -> window.put(at, (byte) bits);
    }
  }

  static void write(byte[] heap, int at, int size, long bits) {
    switch (size) {
      case 8 -> LONGS.set(heap, at, bits);
      case 4 -> INTS.set(heap, at, (int) bits);
      case 2 -> SHORTS.set(heap, at, (short) bits);
      default -> heap[at] = (byte) bits;
    }
  }

  /** Copies to {@code heap} the elements that differ between two stretches of {@code scratch}. */
  public static void copyChanged(
      ByteBuffer scratch, int after, int before, byte[] heap, int start, int bytes, int size) {
    for (int at = 0; at < bytes; at += size) {
      long bits = read(scratch, after + at, size);
      if (bits != read(scratch, before + at, size)) {
        write(heap, start + at, size, bits);
      }
    }
  }
}
