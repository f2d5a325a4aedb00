package io.tadpole.arrow;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.ReferenceManager;
import org.apache.arrow.vector.BitVectorHelper;
import org.apache.arrow.vector.ExtensionTypeVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.jspecify.annotations.Nullable;

/** An Arrow vector seen as an array. It is valid while the {@link Holds} it was given is open. */
final class Column {
  private final String op;
  private final String name;
  private final DataType type;
  private final ArrowBuf data;
  private final int length;
  private final int bytes;

  // The stored sizes, and for each axis of the result the stored axis.
  private final List<Integer> sizes = new ArrayList<>();
  private final List<Integer> axes = new ArrayList<>();

  // The elements that are null, or lie in a list that is.
  private final BitSet nulls = new BitSet();

  Column(String op, ValueVector vector, Holds holds) {
    this.op = op;
    name = Checks.required(op, vector).getName();
    List<ValueVector> levels = new ArrayList<>();
    List<Integer> counts = new ArrayList<>();
    int count = vector.getValueCount();
    sizes.add(count);
    axes.add(0);
    ValueVector level = vector;
    while (storage(level) instanceof FixedSizeListVector list) {
      levels.add(list);
      counts.add(count);
      addAxes(TensorType.of(op, level.getField(), list.getListSize()), list.getListSize());
      count = Checks.bytes(op, (long) count * list.getListSize(), 1);
      level = list.getDataVector();
    }
    level = storage(level);
    levels.add(level);
    counts.add(count);

    type = ElementTypes.of(op, name, level.getField());
    length = count;
    bytes = type == DataType.BOOL ? bytesOfBits(length) : Checks.bytes(op, length, type.width());
    data = holds.hold(op, level.getDataBuffer(), bytes);
    for (int i = 0; i < levels.size() && length > 0; i++) {
      int slots = counts.get(i);
      addNulls(holds.hold(op, levels.get(i).getValidityBuffer(), bytesOfBits(slots)), slots);
    }
  }

  private static ValueVector storage(ValueVector vector) {
    return vector instanceof ExtensionTypeVector<?> extension
        ? extension.getUnderlyingVector()
        : vector;
  }

  private static int bytesOfBits(int bits) {
    return (int) ((bits + 7L) / 8);
  }

  private void addAxes(@Nullable TensorType tensor, int listSize) {
    int first = sizes.size();
    if (tensor == null) {
      sizes.add(listSize);
      axes.add(first);
    } else {
      Arrays.stream(tensor.shape()).forEach(sizes::add);
      Arrays.stream(tensor.permutation()).forEach(axis -> axes.add(first + axis));
    }
  }

  private void addNulls(ArrowBuf validity, int slots) {
    if (BitVectorHelper.getNullCount(validity, slots) == 0) {
      return;
    }
    BitSet valid = BitSet.valueOf(validity.nioBuffer(0, bytesOfBits(slots)));
    int span = length / slots;
    for (int i = valid.nextClearBit(0); i < slots; i = valid.nextClearBit(i + 1)) {
      nulls.set(i * span, (i + 1) * span);
    }
  }

  int rows() {
    return sizes.get(0);
  }

  /** Returns the number of elements in a row. */
  long width() {
    return sizes.stream().skip(1).mapToLong(size -> size).reduce(1, Math::multiplyExact);
  }

  /** Returns an array on Arrow's memory where the layouts agree, and otherwise a copy. */
  INDArray share(@Nullable Number fill) {
    if (!isWrappable() || !nulls.isEmpty() || isPermuted()) {
      return copy(type, fill);
    }
    ReferenceManager count = data.getReferenceManager();
    count.retain();
    try {
      return Nd4j.wrap(elements(), type, shape(), 'c', count::release);
    } catch (RuntimeException e) {
      count.release();
      throw e;
    }
  }

  INDArray copy(@Nullable Number fill) {
    return copy(type, fill);
  }

  /** Returns a copy in c order, cast to {@code target} before its nulls are filled. */
  INDArray copy(DataType target, @Nullable Number fill) {
    Number filler = nulls.isEmpty() ? null : checked(fill, target);
    try (Scope scope = Nd4j.scope()) {
      INDArray array = type == DataType.BOOL ? unpack(BitSet.valueOf(elements())) : numbers();
      array = array.castTo(target);
      if (filler != null) {
        array = array.putWhereWithMask(unpack(nulls), filler);
      }
      if (isPermuted()) {
        array = array.permute(axes.stream().mapToInt(axis -> axis).toArray()).dup('c');
      }
      return scope.keep(array);
    }
  }

  private boolean isWrappable() {
    return type != DataType.BOOL && length > 0 && data.memoryAddress() % type.width() == 0;
  }

  private boolean isPermuted() {
    return IntStream.range(0, axes.size()).anyMatch(axis -> axes.get(axis) != axis);
  }

  private long[] shape() {
    return sizes.stream().mapToLong(size -> size).toArray();
  }

  // Arrow's memory is in native order, though its ByteBuffers claim to be big-endian.
  private ByteBuffer elements() {
    return data.nioBuffer(0, bytes).order(ByteOrder.nativeOrder());
  }

  private INDArray numbers() {
    return Nd4j.createUninitialized(type, shape(), 'c').copyFrom(elements());
  }

  private INDArray unpack(BitSet bits) {
    boolean[] flags = new boolean[length];
    for (int i = bits.nextSetBit(0); i >= 0 && i < length; i = bits.nextSetBit(i + 1)) {
      flags[i] = true;
    }
    return Nd4j.createUninitialized(DataType.BOOL, shape(), 'c').copyFrom(flags);
  }

  /** Returns the value for nulls, which a cast must not turn into another, such as NaN into 0. */
  private Number checked(@Nullable Number fill, DataType target) {
    if (fill == null) {
      throw new IllegalArgumentException(
          "%s: '%s' has a null in row %s. Pass a value for nulls, such as Double.NaN."
              .formatted(op, name, nulls.nextSetBit(0) / width()));
    }
    if (target.isFPType()) {
      return fill.doubleValue();
    }
    int bits = target == DataType.BOOL ? 1 : 8 * target.width() - (target.isSigned() ? 1 : 0);
    long most = bits >= 63 ? Long.MAX_VALUE : (1L << bits) - 1;
    long least = target.isSigned() ? -most - 1 : 0;
    long whole = fill.longValue();
    if (!Double.isFinite(fill.doubleValue())
        || new BigDecimal(fill.toString()).compareTo(BigDecimal.valueOf(whole)) != 0
        || whole < least
        || whole > most) {
      throw new IllegalArgumentException(
          "%s: '%s' has nulls, and %s cannot hold %s. Pass a whole number from %s to %s."
              .formatted(op, name, target, fill, least, most));
    }
    return whole;
  }
}
