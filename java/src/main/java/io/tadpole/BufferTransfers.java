package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Value;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/**
 * Bulk copies between NIO buffers and storage. Each moves the buffer's position past what it
 * copied.
 */
final class BufferTransfers {
  private BufferTransfers() {}

  static INDArray create(String op, Buffer source, DataType type, long[] shape) {
    long length = ViewCalls.dense(op, shape, 'c').length();
    DataType held = typeIn(op, source, required(op, type), length);
    return Transfers.convert(
        op,
        Transfers.create(
            op, held, shape, 'c', length, (piece, done) -> move(piece, source, held, true)),
        type,
        'c');
  }

  /**
   * Returns a new array with the dense {@code layout}, whose elements are all of {@code source}.
   */
  static INDArray create(String op, ByteBuffer source, DataType type, Layout layout) {
    return Transfers.create(
        op,
        type,
        layout.shape(),
        layout.order(),
        layout.length(),
        (piece, done) -> move(piece, source, type, true));
  }

  static void write(String op, Buffer source, INDArray target) {
    DataType held = typeIn(op, source, target.dataType(), target.length());
    Transfers.write(
        op, target, held, target.length(), (piece, done) -> move(piece, source, held, true));
  }

  static void read(String op, Value source, Buffer target) {
    DataType held = typeIn(op, target, Engine.typeOf(source), source.layout().length());
    if (target.isReadOnly()) {
      throw new IllegalArgumentException(op + ": the buffer is read-only.");
    }
    Transfers.read(op, source, held, (piece, done) -> move(piece, target, held, false));
  }

  /**
   * Returns the type of the buffer's elements, after checking that {@code length} of them remain.
   */
  private static DataType typeIn(String op, Buffer buffer, DataType ofBytes, long length) {
    DataType type = required(op, buffer) instanceof ByteBuffer ? ofBytes : typeOf(op, buffer);
    int remaining = buffer.remaining() / (buffer instanceof ByteBuffer ? type.width() : 1);
    if (remaining < length) {
      throw new IllegalArgumentException(
          op
              + ": the array has "
              + length
              + " elements, and the rest of the buffer holds "
              + remaining
              + " of "
              + type
              + ".");
    }
    return type;
  }

  private static DataType typeOf(String op, Buffer buffer) {
    if (buffer instanceof DoubleBuffer) {
      return DataType.DOUBLE;
    } else if (buffer instanceof FloatBuffer) {
      return DataType.FLOAT;
    } else if (buffer instanceof LongBuffer) {
      return DataType.LONG;
    } else if (buffer instanceof IntBuffer) {
      return DataType.INT;
    } else if (buffer instanceof ShortBuffer) {
      return DataType.SHORT;
    }
    throw new IllegalArgumentException(
        op + ": a CharBuffer holds no numbers. Use a ShortBuffer or a ByteBuffer.");
  }

  private static void move(ByteBuffer piece, Buffer buffer, DataType type, boolean inward) {
    int units = piece.remaining() / (buffer instanceof ByteBuffer ? 1 : type.width());
    Buffer theirs = buffer.slice(buffer.position(), units);
    Buffer ours;
    if (buffer instanceof ByteBuffer bytes) {
      // Views of the elements' width turn the bytes round where the two orders differ.
      DataType bits =
          switch (type.width()) {
            case 8 -> DataType.LONG;
            case 4 -> DataType.INT;
            case 2 -> DataType.SHORT;
            default -> DataType.BYTE;
          };
      theirs = viewOf(((ByteBuffer) theirs).order(bytes.order()), bits);
      ours = viewOf(piece, bits);
    } else {
      ours = viewOf(piece, type);
    }
    copy(inward ? theirs : ours, inward ? ours : theirs);
    buffer.position(buffer.position() + units);
  }

  private static Buffer viewOf(ByteBuffer bytes, DataType type) {
    return switch (type) {
      case DOUBLE -> bytes.asDoubleBuffer();
      case FLOAT -> bytes.asFloatBuffer();
      case LONG -> bytes.asLongBuffer();
      case INT -> bytes.asIntBuffer();
      case SHORT -> bytes.asShortBuffer();
      default -> bytes;
    };
  }

  private static void copy(Buffer from, Buffer to) {
    if (to instanceof DoubleBuffer doubles) {
      doubles.put((DoubleBuffer) from);
    } else if (to instanceof FloatBuffer floats) {
      floats.put((FloatBuffer) from);
    } else if (to instanceof LongBuffer longs) {
      longs.put((LongBuffer) from);
    } else if (to instanceof IntBuffer ints) {
      ints.put((IntBuffer) from);
    } else if (to instanceof ShortBuffer shorts) {
      shorts.put((ShortBuffer) from);
    } else {
      ((ByteBuffer) to).put((ByteBuffer) from);
    }
  }
}
