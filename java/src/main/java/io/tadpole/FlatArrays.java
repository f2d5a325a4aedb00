package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ByteSource;
import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.FlatElements;
import io.tadpole.internal.call.FlatFields;
import io.tadpole.internal.memory.Foreign;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Moves the fields of a FlatArray between a user's message and the engine, which interprets them.
 *
 * <p>The elements go straight between the message and the array. The table is read here, with every
 * offset checked as it is used, since another thread or process may write a message after it has
 * passed a verifier.
 */
final class FlatArrays {
  /** More than any shape-info has. The engine checks the true count. */
  private static final int MOST_WORDS = 128;

  /** A view that is not dense is gathered in pieces of at most this many elements. */
  private static final long PIECE_LENGTH = 1 << 16;

  private FlatArrays() {}

  /** Returns the bytes of the array's message that come before the elements. */
  private static byte[] head(String op, Value array) {
    array.storage().checkOpen(op);
    return BytePieces.toBytes(op, FileCalls.flatHead(op, Engine.typeOf(array), array.layout()));
  }

  /** Fits, once {@link #head} has accepted the array. */
  private static int elementBytes(Value array) {
    return (int) array.layout().length() * array.storage().width;
  }

  static int messageBytes(INDArray array) {
    Value value = Engine.value("flatBufferSize", array);
    return head("flatBufferSize", value).length + elementBytes(value);
  }

  static byte[] toMessage(INDArray array) {
    String op = "toFlatBuffer";
    Value value = Engine.value(op, array);
    byte[] head = head(op, value);
    byte[] message = Arrays.copyOf(head, head.length + elementBytes(value));
    writeElements(op, value, ByteBuffer.wrap(message).position(head.length).slice());
    return message;
  }

  static void writeMessage(INDArray array, ByteBuffer target) {
    String op = "toFlatBuffer";
    Value value = Engine.value(op, array);
    byte[] head = head(op, value);
    int bytes = head.length + elementBytes(value);
    if (required(op, target).isReadOnly()) {
      throw new IllegalArgumentException(Caller.name(op) + ": the buffer is read-only.");
    }
    if (target.remaining() < bytes) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": the message takes "
              + bytes
              + " bytes, and the buffer has "
              + target.remaining()
              + " remaining. flatBufferSize tells the size beforehand.");
    }
    int start = target.position();
    writeElements(op, value, target.slice(start + head.length, bytes - head.length));
    target.put(start, head).position(start + bytes);
  }

  static int add(FlatBufferBuilder builder, INDArray array) {
    String op = "toFlatArray";
    required(op, builder);
    Value value = Handle.valueOf(array);
    FlatArray made = FlatArray.getRootAsFlatArray(ByteBuffer.wrap(head(op, value)));
    int bytes = elementBytes(value);
    int buffer = 0;
    if (bytes > 0) {
      // Aligned, so that a reader can use the elements in place.
      ByteBuffer room = builder.createUnintializedVector(1, bytes, Long.BYTES);
      buffer = builder.endVector();
      writeElements(op, value, room);
    }
    int shape = FlatArray.createShapeVector(builder, shapeWords(made));
    return FlatArray.createFlatArray(builder, shape, buffer, made.dtype(), made.byteOrder());
  }

  /** Fills {@code target} with the elements in their own order. A compressed array stays so. */
  private static void writeElements(String op, Value array, ByteBuffer target) {
    INDArray given = new NativeArray(array);
    INDArray copy = CompressedElements.dup(given, given.ordering());
    INDArray source = copy == null ? given : copy;
    try {
      target.order(ByteOrder.LITTLE_ENDIAN);
      Caller.run(
          op, () -> gather(op, source.ordering() == 'f' ? source.transpose() : source, target));
    } finally {
      if (copy != null) {
        copy.close();
      }
    }
    if (given.dataType() == DataType.BOOL) {
      for (int i = 0; i < target.position(); i++) {
        target.put(i, (byte) (target.get(i) == 0 ? 0 : 1));
      }
    }
  }

  private static void gather(String op, INDArray part, ByteBuffer target) {
    Value value = Handle.valueOf(part);
    if (part.length() <= PIECE_LENGTH || value.layout().isDense('c')) {
      BufferTransfers.read(op, value, target);
      return;
    }
    int axis = 0;
    while (part.size(axis) == 1) {
      axis++;
    }
    long half = part.size(axis) / 2;
    gather(op, part.narrow(axis, 0, half), target);
    gather(op, part.narrow(axis, half, part.size(axis) - half), target);
  }

  /** Early releases wrote 32-bit words, so the message may end before this many 64-bit ones do. */
  private static long[] shapeWords(FlatArray table) {
    long[] words = new long[Math.max(0, Math.min(table.shapeLength(), MOST_WORDS))];
    for (int i = 0; i < words.length; i++) {
      try {
        words[i] = table.shape(i);
      } catch (IndexOutOfBoundsException e) {
        return Arrays.copyOf(words, i);
      }
    }
    return words;
  }

  private static ArrayFormatException damaged(String op, RuntimeException cause) {
    return new ArrayFormatException(
        Caller.name(op) + ": the table points outside its message, which is cut short or damaged.",
        cause);
  }

  /** Returns the array of a message whose root is a FlatArray, over it if {@code share} allows. */
  static INDArray read(String op, ByteBuffer message, boolean share) {
    FlatArray table;
    try {
      table = FlatArray.getRootAsFlatArray(required(op, message).slice());
    } catch (IndexOutOfBoundsException e) {
      throw damaged(op, e);
    }
    return read(op, table, share);
  }

  static INDArray read(String op, FlatArray table, boolean share) {
    required(op, required(op, table).getByteBuffer());
    FlatFields fields;
    ByteBuffer buffer;
    try {
      fields =
          new FlatFields(
              Integer.toUnsignedLong(table.shapeLength()),
              shapeWords(table),
              table.dtype(),
              table.byteOrder());
      buffer = table.bufferLength() == 0 ? ByteBuffer.allocate(0) : table.bufferAsByteBuffer();
      if (buffer.remaining() != table.bufferLength()) {
        throw new IndexOutOfBoundsException(table.bufferLength());
      }
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw damaged(op, e);
    }
    FlatElements elements = FileCalls.flatElements(op, fields, buffer.remaining());
    if (elements == null) {
      try (BytePieces pieces = BytePieces.of(op, buffer)) {
        return FileCalls.fromFlatFields(op, fields, new ByteSource(null, pieces.list()));
      }
    }
    DataType type = elements.dtype();
    Layout layout = elements.layout();
    buffer.order(elements.bigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    if (share
        && buffer.isDirect()
        && (type.width() == 1 || buffer.order().equals(ByteOrder.nativeOrder()))
        && buffer.alignmentOffset(buffer.position(), type.width()) == 0) {
      return Sharing.borrow(Foreign.of(buffer), !buffer.isReadOnly(), type, layout, null);
    }
    return BufferTransfers.create(op, buffer, type, layout);
  }
}
