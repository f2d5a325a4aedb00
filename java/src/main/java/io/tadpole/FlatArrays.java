package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.internal.call.ByteSource;
import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.Format;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Moves the fields of a FlatArray between a user's message and the engine, which interprets them.
 */
final class FlatArrays {
  /** More than any shape-info has. The engine checks the true count. */
  private static final int MOST_WORDS = 128;

  private FlatArrays() {}

  static int add(FlatBufferBuilder builder, INDArray array) {
    String op = "toFlatArray";
    required(op, builder);
    FlatArray made =
        FlatArray.getRootAsFlatArray(
            ByteBuffer.wrap(ArrayIo.toBytes(op, Format.FLAT_ARRAY, array)));
    int buffer = 0;
    if (made.bufferLength() > 0) {
      // Aligned, so that a reader can use the elements in place.
      builder.prep(Long.BYTES, made.bufferLength());
      buffer = FlatArray.createBufferVector(builder, made.bufferAsByteBuffer());
    }
    int shape = FlatArray.createShapeVector(builder, shapeWords(made));
    return FlatArray.createFlatArray(builder, shape, buffer, made.dtype(), made.byteOrder());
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

  static INDArray read(FlatArray table) {
    String op = "createFromFlatArray";
    required(op, required(op, table).getByteBuffer());
    int count;
    long[] shape;
    byte type;
    byte byteOrder;
    ByteBuffer buffer;
    try {
      count = table.shapeLength();
      shape = shapeWords(table);
      type = table.dtype();
      byteOrder = table.byteOrder();
      buffer = table.bufferLength() == 0 ? ByteBuffer.allocate(0) : table.bufferAsByteBuffer();
      if (buffer.remaining() != table.bufferLength()) {
        throw new IndexOutOfBoundsException(table.bufferLength());
      }
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new ArrayFormatException(
          op + ": the table points outside its message, which is cut short or damaged.", e);
    }
    try (BytePieces pieces = BytePieces.of(op, buffer)) {
      return FileCalls.fromFlatFields(
          op, count, shape, type, byteOrder, new ByteSource(null, pieces.list()));
    }
  }
}
