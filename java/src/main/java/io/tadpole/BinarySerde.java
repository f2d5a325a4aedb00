package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Format;
import io.tadpole.internal.memory.Handle;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * ND4J's little-endian format of one array. Readers return a new array, and take the files of every
 * release.
 */
public final class BinarySerde {
  private BinarySerde() {}

  /** Returns a new direct buffer that holds {@code array}. */
  public static ByteBuffer toByteBuffer(INDArray array) {
    String op = "toByteBuffer";
    try (INDArray encoded = ArrayIo.encode(op, Format.BINARY_SERDE, array)) {
      ByteBuffer buffer =
          ByteBuffer.allocateDirect(Transfers.javaLength(op, Handle.valueOf(encoded)));
      Transfers.read(
          op, Handle.valueOf(encoded), DataType.UBYTE, (piece, done) -> buffer.put(piece));
      return buffer.rewind().order(ByteOrder.nativeOrder());
    }
  }

  /** Returns the size of {@link #toByteBuffer}, by encoding the array. */
  public static int byteBufferSizeFor(INDArray array) {
    try (INDArray encoded = ArrayIo.encode("byteBufferSizeFor", Format.BINARY_SERDE, array)) {
      return Engine.toInt("byteBufferSizeFor", encoded.length());
    }
  }

  /** Reads the array at index 0. The position does not move. */
  public static INDArray toArray(ByteBuffer buffer) {
    return toArray(buffer, 0);
  }

  /** Reads the array at the index {@code offset}. The position does not move. */
  public static INDArray toArray(ByteBuffer buffer, int offset) {
    if (offset < 0 || offset > required("toArray", buffer).limit()) {
      throw new IllegalArgumentException(
          "toArray: the offset " + offset + " is outside the buffer.");
    }
    return ArrayIo.readRecord(
        "toArray", Format.BINARY_SERDE, new BufferStream(buffer.duplicate().position(offset)));
  }

  /** Writes an array, and closes the stream, as ND4J does. */
  public static void writeArrayToOutputStream(INDArray array, OutputStream out) {
    ArrayIo.writeAndClose("writeArrayToOutputStream", Format.BINARY_SERDE, array, out);
  }

  /** Saves an array, replacing the file in one step. */
  public static void writeArrayToDisk(INDArray array, File file) throws IOException {
    ArrayIo.checked(
        () ->
            ArrayIo.save(
                "writeArrayToDisk",
                Format.BINARY_SERDE,
                array,
                Bridge.path("writeArrayToDisk", file)));
  }

  /** Reads the first array of a file. */
  public static INDArray readFromDisk(File file) throws IOException {
    return ArrayIo.checked(
        () -> ArrayIo.read("readFromDisk", Format.BINARY_SERDE, Bridge.path("readFromDisk", file)));
  }

  /** Lets one array be read from a large buffer without a copy of the rest. */
  private static final class BufferStream extends InputStream {
    private final ByteBuffer bytes;

    BufferStream(ByteBuffer bytes) {
      this.bytes = bytes;
    }

    @Override
    public int read() {
      return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get()) : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      int count = Math.min(length, bytes.remaining());
      bytes.get(target, offset, count);
      return count == 0 && length > 0 ? -1 : count;
    }
  }
}
