package io.tadpole.arrow;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.ForeignAllocation;
import org.apache.arrow.memory.util.MemoryUtil;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.jspecify.annotations.Nullable;

/** Makes Arrow's fields and vectors for arrays, whose first axis is the rows. */
final class Vectors {
  private static final String ITEM = "item";

  private Vectors() {}

  /** Returns a field with a level of fixed-size lists for each axis but the first. */
  static Field listField(String op, String name, INDArray array) {
    Field field = elementField(op, array.rank() == 1 ? name : ITEM, array);
    for (int axis = array.rank() - 1; axis > 0; axis--) {
      field = listOf(op, axis == 1 ? name : ITEM, field, array.size(axis), Map.of());
    }
    return field;
  }

  static Field tensorField(String op, String name, INDArray array) {
    long[] row = Arrays.copyOfRange(array.shape(), 1, array.rank());
    long size = Arrays.stream(row).reduce(1, Math::multiplyExact);
    return listOf(op, name, elementField(op, ITEM, array), size, TensorType.metadata(row));
  }

  private static Field elementField(String op, String name, INDArray array) {
    return Field.nullable(name, ElementTypes.toArrow(op, array.dataType()));
  }

  private static Field listOf(
      String op, String name, Field item, long size, Map<String, String> metadata) {
    ArrowType list = new ArrowType.FixedSizeList(Checks.bytes(op, size, 1));
    return new Field(name, new FieldType(true, list, null, metadata), List.of(item));
  }

  static FieldVector create(String op, Field field, INDArray array, BufferAllocator allocator) {
    FieldVector vector = field.createVector(Checks.required(op, allocator));
    try {
      load(op, vector, array);
      return vector;
    } catch (RuntimeException e) {
      vector.close();
      throw e;
    }
  }

  /** Puts an array's elements in the place of those of a vector made from its field. */
  static void load(String op, FieldVector vector, INDArray array) {
    Checks.bytes(op, array.length(), array.dataType().width());
    BufferAllocator allocator = vector.getAllocator();
    // Arrow takes an empty validity buffer to mean that nothing is null.
    ArrowBuf noNulls = allocator.getEmpty();
    int count = Checks.bytes(op, array.size(0), 1);
    FieldVector level = vector;
    while (level instanceof FixedSizeListVector list) {
      list.loadFieldBuffers(new ArrowFieldNode(count, 0), List.of(noNulls));
      count = Checks.bytes(op, (long) count * list.getListSize(), 1);
      level = list.getDataVector();
    }
    try (ArrowBuf data = elements(array, allocator)) {
      level.loadFieldBuffers(new ArrowFieldNode(count, 0), List.of(noNulls, data));
    }
  }

  private static ArrowBuf elements(INDArray array, BufferAllocator allocator) {
    if (array.length() == 0) {
      return allocator.getEmpty();
    }
    if (array.dataType() == DataType.BOOL) {
      return packed(array, allocator);
    }
    if (isInCOrder(array)) {
      ByteBuffer bytes = array.asByteBuffer();
      // Arrow has no read-only buffer, and a write to a read-only mapping would end the JVM.
      if (!bytes.isReadOnly()) {
        return allocator.wrapForeignAllocation(new Loan(bytes));
      }
    }
    try (INDArray copy = array.dup('c')) {
      return allocator.wrapForeignAllocation(new Loan(copy.asByteBuffer()));
    }
  }

  private static boolean isInCOrder(INDArray array) {
    long[] strides = array.stride();
    long step = 1;
    for (int axis = array.rank() - 1; axis >= 0; axis--) {
      if (array.size(axis) > 1 && strides[axis] != step) {
        return false;
      }
      step *= array.size(axis);
    }
    return true;
  }

  private static ArrowBuf packed(INDArray array, BufferAllocator allocator) {
    boolean[] flags = new boolean[(int) array.length()];
    array.copyTo(flags);
    byte[] bits = new byte[(int) ((flags.length + 7L) / 8)];
    for (int i = 0; i < flags.length; i++) {
      bits[i >> 3] |= (byte) (flags[i] ? 1 << (i & 7) : 0);
    }
    ArrowBuf buffer = allocator.buffer(bits.length);
    buffer.setBytes(0, bits);
    return buffer;
  }

  /** An array's memory, which stays valid for as long as Arrow keeps its buffer reachable. */
  private static final class Loan extends ForeignAllocation {
    @SuppressWarnings("UnusedVariable")
    private @Nullable ByteBuffer bytes;

    Loan(ByteBuffer bytes) {
      super(bytes.remaining(), MemoryUtil.getByteBufferAddress(bytes) + bytes.position());
      this.bytes = bytes;
    }

    @Override
    protected void release0() {
      bytes = null;
    }
  }
}
