package io.tadpole.internal.load;

import static io.tadpole.internal.load.PackedLibrary.BLOCK;
import static io.tadpole.internal.load.PackedLibrary.WINDOW;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Writes what {@link PackedLibrary} reads. The build runs it on the libraries that ship. */
final class LibraryPacker {
  private static final int SHORTEST_REPEAT = 12;
  private static final int SHORTEST_AT_LAST_DISTANCE = 5;

  /** The jar's own compression codes short repeats within this distance more cheaply. */
  private static final int NEAR = 32_000;

  private static final int SHORTEST_NEAR_REPEAT = 36;
  private static final int CANDIDATES = 32;
  private static final int HASH_BITS = 22;

  private final byte[] code;

  /** For each position, the last one before it whose next bytes have the same hash, or 0. */
  private final int[] earlier;

  private LibraryPacker(byte[] code) {
    this.code = code;
    earlier = new int[code.length];
    int[] latest = new int[1 << HASH_BITS];
    ByteBuffer words = ByteBuffer.wrap(code);
    for (int at = 0; at + SHORTEST_REPEAT <= code.length; at++) {
      long mixed =
          (words.getLong(at) * 0x9E3779B97F4A7C15L + words.getInt(at + 8)) * 0xC2B2AE3D27D4EB4FL;
      int hash = (int) (mixed >>> (Long.SIZE - HASH_BITS));
      earlier[at] = latest[hash];
      latest[hash] = at;
    }
  }

  /** Takes for each library its platform, its file and the file to write. */
  public static void main(String[] args) throws IOException {
    for (int i = 0; i < args.length; i += 3) {
      byte[] library = Files.readAllBytes(Path.of(args[i + 1]));
      byte[] packed = pack(library, args[i].endsWith("aarch64"));
      ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
      PackedLibrary.unpack(new ByteArrayInputStream(packed), unpacked);
      if (!Arrays.equals(unpacked.toByteArray(), library)) {
        throw new IllegalStateException(args[i] + " does not unpack to itself.");
      }
      Files.write(Path.of(args[i + 2]), packed);
    }
  }

  static byte[] pack(byte[] library, boolean isArm) throws IOException {
    byte[] code = new byte[library.length];
    for (int start = 0; start < code.length; start += BLOCK) {
      byte[] block = Arrays.copyOfRange(library, start, Math.min(start + BLOCK, code.length));
      PackedLibrary.shiftTargets(block, block.length, start, 1, isArm);
      System.arraycopy(block, 0, code, start, block.length);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(packed);
    out.writeBoolean(isArm);
    LibraryPacker packer = new LibraryPacker(code);
    for (int start = 0; start < code.length; start += BLOCK) {
      packer.writeBlock(start, Math.min(start + BLOCK, code.length), out);
    }
    CRC32 checksum = new CRC32();
    checksum.update(library);
    out.writeInt(0);
    out.writeInt((int) checksum.getValue());
    return packed.toByteArray();
  }

  private void writeBlock(int start, int end, DataOutputStream out) throws IOException {
    ByteArrayOutputStream counts = new ByteArrayOutputStream();
    ByteArrayOutputStream distances = new ByteArrayOutputStream();
    ByteArrayOutputStream literals = new ByteArrayOutputStream();
    int written = start;
    int lastDistance = 0;
    for (int at = start; at < end; ) {
      int distance = bestDistance(at, end);
      int length = repeated(at, distance, end);
      int again = repeated(at, lastDistance, end);
      boolean isWorthIt = length >= (distance < NEAR ? SHORTEST_NEAR_REPEAT : SHORTEST_REPEAT);
      boolean reuses = again >= SHORTEST_AT_LAST_DISTANCE && (again + 3 >= length || !isWorthIt);
      if (!reuses && !isWorthIt) {
        at++;
        continue;
      }
      literals.write(code, written, at - written);
      writeCount(counts, at - written);
      writeCount(counts, reuses ? 2 * again + 1 : 2 * length);
      if (!reuses) {
        distances.write(
            new byte[] {(byte) distance, (byte) (distance >> 8), (byte) (distance >> 16)});
        lastDistance = distance;
      }
      at += reuses ? again : length;
      written = at;
    }
    literals.write(code, written, end - written);
    writeCount(counts, end - written);
    writeCount(counts, 1);
    out.writeInt(end - start);
    for (ByteArrayOutputStream part : List.of(counts, distances, literals)) {
      out.writeInt(part.size());
      part.writeTo(out);
    }
  }

  private int bestDistance(int at, int end) {
    int best = 0;
    int longest = 0;
    int from = earlier[at];
    for (int tried = 0; tried < CANDIDATES && from > 0 && at - from <= WINDOW; tried++) {
      int length = repeated(at, at - from, end);
      if (length > longest) {
        longest = length;
        best = at - from;
      }
      from = earlier[from];
    }
    return best;
  }

  /** A repeat never overlaps its source, so that one array copy makes it. */
  private int repeated(int at, int distance, int end) {
    int most = Math.min(distance, end - at);
    int differs = Arrays.mismatch(code, at, at + most, code, at - distance, at - distance + most);
    return differs < 0 ? most : differs;
  }

  private static void writeCount(ByteArrayOutputStream out, int count) {
    for (; count > 127; count >>>= 7) {
      out.write(count | 128);
    }
    out.write(count);
  }
}
