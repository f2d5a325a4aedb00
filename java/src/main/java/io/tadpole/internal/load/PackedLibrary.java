package io.tadpole.internal.load;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;

/**
 * Reads a library as {@link LibraryPacker} wrote it for a jar.
 *
 * <p>The engine has many kernels that are nearly alike, further apart than the 32 KB that a jar's
 * compression looks back. So those repeats are taken out first, and the jar compresses the rest.
 *
 * <p>The file is a flag for AArch64, the blocks, a length of 0 and the library's CRC-32. A block is
 * its length and three byte strings, each after its length: counts, distances and literals. The
 * counts alternate between how many literals come next, and twice the length of a repeat, plus one
 * if its distance is the last one's.
 */
final class PackedLibrary {
  static final String SUFFIX = ".packed";
  static final int BLOCK = 1 << 19;
  static final int WINDOW = 1 << 21;

  private final byte[] window = new byte[WINDOW + BLOCK];
  private byte[] counts = {};
  private int countsRead;

  private PackedLibrary() {}

  /** Writes the library, in a few megabytes of heap. Damage is a {@code ZipException}. */
  static void unpack(InputStream packed, OutputStream library) throws IOException {
    try {
      new PackedLibrary().readBlocks(new DataInputStream(packed), library);
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new ZipException("a block is damaged: " + e);
    }
  }

  private void readBlocks(DataInputStream in, OutputStream library) throws IOException {
    boolean isArm = in.readBoolean();
    byte[] code = new byte[BLOCK];
    CRC32 checksum = new CRC32();
    for (int position = 0, length; (length = in.readInt()) > 0; position += length) {
      counts = in.readNBytes(in.readInt());
      countsRead = 0;
      expand(length, in.readNBytes(in.readInt()), in.readNBytes(in.readInt()));
      System.arraycopy(window, WINDOW, code, 0, length);
      System.arraycopy(window, length, window, 0, WINDOW);
      shiftTargets(code, length, position, -1, isArm);
      checksum.update(code, 0, length);
      library.write(code, 0, length);
    }
    if (in.readInt() != (int) checksum.getValue()) {
      throw new ZipException("the checksum is wrong");
    }
  }

  private void expand(int length, byte[] distances, byte[] literals) {
    int distance = 0;
    for (int at = WINDOW, literal = 0, next = 0; at < WINDOW + length; ) {
      int run = count();
      System.arraycopy(literals, literal, window, at, run);
      literal += run;
      at += run;
      int repeat = count();
      if ((repeat & 1) == 0) {
        distance = threeBytes(distances, next);
        next += 3;
      }
      System.arraycopy(window, at - distance, window, at, repeat >> 1);
      at += repeat >> 1;
    }
  }

  private int count() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = counts[countsRead++];
      value |= (part & 127) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }

  /**
   * Makes the targets of calls absolute, so that calls of one function look alike, or with the sign
   * -1 makes them relative again. Bytes that only look like a call come back unchanged too.
   */
  static void shiftTargets(byte[] code, int length, int position, int sign, boolean isArm) {
    for (int at = 0; at < length - 5; ) {
      at = isArm ? shiftArm(code, at, position, sign) : shiftX86(code, at, length, position, sign);
    }
  }

  /** Shifts the word at {@code at} if it is a BL, and returns where the next begins. */
  private static int shiftArm(byte[] code, int at, int position, int sign) {
    if ((code[at + 3] & 0xFC) == 0x94) {
      int word = (threeBytes(code, at) | code[at + 3] << 24) + sign * ((position + at) >> 2);
      putThreeBytes(code, at, word);
      code[at + 3] = (byte) (0x94 | (word >> 24 & 3));
    }
    return at + 4;
  }

  /** Shifts the next call, or address taken from the instruction pointer, and returns its end. */
  private static int shiftX86(byte[] code, int from, int length, int position, int sign) {
    for (int at = from; at < length - 5; at++) {
      int opcode = code[at] & 0xFF;
      if (opcode == 0xE8 || ((opcode == 0x8D || opcode == 0xFF) && (code[at + 1] & 0xC7) == 5)) {
        int target = opcode == 0xE8 ? at + 1 : at + 2;
        if (code[target + 3] == 0 || code[target + 3] == -1) {
          int value =
              (threeBytes(code, target) | code[target + 3] << 24) + sign * (position + target);
          putThreeBytes(code, target, value);
          // The sum wraps at 25 bits, so that the last byte stays 0 or -1.
          code[target + 3] = (byte) -(value >> 24 & 1);
        }
        return target + 4;
      }
    }
    return length;
  }

  private static int threeBytes(byte[] bytes, int at) {
    return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16;
  }

  private static void putThreeBytes(byte[] bytes, int at, int value) {
    bytes[at] = (byte) value;
    bytes[at + 1] = (byte) (value >> 8);
    bytes[at + 2] = (byte) (value >> 16);
  }
}
