package io.tadpole;

import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Bytes on their way between Java and the engine, as UBYTE vectors, so that any number of them
 * fits.
 */
final class BytePieces implements AutoCloseable {
  private static final int PIECE_BYTES = 4 << 20;

  private final List<INDArray> pieces = new ArrayList<>();

  /** Returns the remaining bytes of {@code bytes}, whose position stays, in one piece. */
  static BytePieces of(String op, ByteBuffer bytes) {
    BytePieces all = new BytePieces();
    all.pieces.add(vector(op, bytes));
    return all;
  }

  /** Returns a new UBYTE vector of the remaining bytes. */
  static INDArray vector(String op, ByteBuffer bytes) {
    int start = bytes.position();
    int length = bytes.remaining();
    return Transfers.create(
        op,
        DataType.UBYTE,
        new long[] {length},
        'c',
        length,
        (piece, done) -> piece.put(bytes.slice(start + (int) done, piece.remaining())));
  }

  /** Returns the bytes of a UBYTE vector. */
  static byte[] toBytes(String op, INDArray vector) {
    byte[] bytes = new byte[Transfers.javaLength(op, Handle.valueOf(vector))];
    Transfers.read(
        op,
        Handle.valueOf(vector),
        DataType.UBYTE,
        (piece, done) -> piece.get(bytes, (int) done, piece.remaining()));
    return bytes;
  }

  /** Writes a UBYTE vector that owns its storage. */
  static void write(String op, INDArray vector, OutputStream out) {
    Storage storage = Handle.valueOf(vector).storage();
    byte[] buffer = new byte[(int) Math.min(storage.length(), 256 << 10)];
    storage.withElements(
        op,
        false,
        0,
        storage.length(),
        (piece, done) -> {
          while (piece.hasRemaining()) {
            int count = Math.min(buffer.length, piece.remaining());
            piece.get(buffer, 0, count);
            try {
              out.write(buffer, 0, count);
            } catch (IOException e) {
              throw ArrayIo.unchecked(op, e);
            }
          }
        });
  }

  /**
   * Adds the next {@code count} bytes of {@code in}, and returns whether it had that many. Memory
   * is taken only as bytes arrive.
   *
   * @throws UncheckedIOException if the stream fails
   */
  boolean fetch(String op, InputStream in, long count) {
    byte[] buffer = new byte[(int) Math.min(count, PIECE_BYTES)];
    for (long left = count; left > 0; left -= buffer.length) {
      int wanted = (int) Math.min(left, buffer.length);
      int read;
      try {
        read = in.readNBytes(buffer, 0, wanted);
      } catch (IOException e) {
        throw ArrayIo.unchecked(op, e);
      }
      pieces.add(vector(op, ByteBuffer.wrap(buffer, 0, read)));
      if (read < wanted) {
        return false;
      }
    }
    return true;
  }

  /** Adds what {@code writer} writes. */
  void gather(String op, ArrayFiles.ContentWriter writer) throws IOException {
    OutputStream sink =
        new OutputStream() {
          @Override
          public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int start, int length) {
            // The writer may be inside a scope of its own.
            pieces.add(vector(op, ByteBuffer.wrap(bytes, start, length)).detach());
          }
        };
    try (OutputStream out = new BufferedOutputStream(sink, 256 << 10)) {
      writer.writeTo(out);
    }
  }

  List<INDArray> list() {
    return pieces;
  }

  @Override
  public void close() {
    pieces.forEach(INDArray::close);
  }
}
