package io.tadpole.internal.memory;

import io.tadpole.internal.Caller;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An immutable copy of a layout that the engine worked out. The one rule that Java applies to it is
 * the position of a single element.
 */
public final class Layout {
  private static final int ORDER = 0;
  private static final int OFFSET = 1;
  private static final int RANK = 2;
  private static final int SHAPE = 3;
  private static final int DERIVED_WORDS = 5;

  /**
   * Order, 0 for the offset, rank, extents and strides. Layouts that differ only in offset share
   * it.
   */
  private final long[] words;

  /** Whether the strides are those that the engine gives a new array of this shape and order. */
  public final boolean isPlain;

  /** Of everything but the offset. */
  public final int hash;

  private final long spanStart;
  private final long spanLength;
  private final long length;
  private final long elementWiseStride;

  // Copies of some words, so that element access in a loop needs no array bounds checks.
  private final long offset;
  private final long rows;
  private final long columns;
  private final long rowStride;
  private final long columnStride;

  /** Reads a layout from a reply. */
  public Layout(ByteBuffer reply, int at) {
    int rank = (int) reply.getLong(at + 8 * RANK);
    words = new long[SHAPE + 2 * rank];
    for (int i = 0; i < words.length; i++, at += 8) {
      words[i] = reply.getLong(at);
    }
    length = reply.getLong(at);
    spanStart = reply.getLong(at + 8);
    spanLength = reply.getLong(at + 16);
    elementWiseStride = reply.getLong(at + 24);
    isPlain = reply.getLong(at + 32) != 0;
    offset = words[OFFSET];
    words[OFFSET] = 0;
    hash = Arrays.hashCode(words);
    rows = rank == 2 ? words[SHAPE] : 0;
    columns = rank == 2 ? words[SHAPE + 1] : 0;
    rowStride = rank == 2 ? words[SHAPE + 2] : 0;
    columnStride = rank == 2 ? words[SHAPE + 3] : 0;
  }

  private Layout(Layout other, long shift) {
    words = other.words;
    isPlain = other.isPlain;
    hash = other.hash;
    length = other.length;
    spanStart = other.spanStart + shift;
    spanLength = other.spanLength;
    elementWiseStride = other.elementWiseStride;
    offset = other.offset + shift;
    rows = other.rows;
    columns = other.columns;
    rowStride = other.rowStride;
    columnStride = other.columnStride;
  }

  /** Returns this layout with another offset, at which the caller knows it to fit its storage. */
  public Layout at(long otherOffset) {
    return otherOffset == offset ? this : new Layout(this, otherOffset - offset);
  }

  public boolean differsOnlyInOffset(Layout other) {
    return words == other.words || Arrays.equals(words, other.words);
  }

  /** Writes this layout as an argument, which takes {@link #bytesAsArgument}. */
  public void write(ByteBuffer block, int at) {
    for (int i = 0; i < words.length; i++) {
      block.putLong(at + 8 * i, i == OFFSET ? offset : words[i]);
    }
  }

  public int bytesAsArgument() {
    return 8 * words.length;
  }

  public int bytesInReply() {
    return 8 * (words.length + DERIVED_WORDS);
  }

  public char order() {
    return (char) words[ORDER];
  }

  public long offset() {
    return offset;
  }

  public int rank() {
    return (int) words[RANK];
  }

  public long length() {
    return length;
  }

  /** Returns the lowest position of any element. */
  public long spanStart() {
    return spanStart;
  }

  /** Returns the number of positions from the lowest element to the highest. */
  public long spanLength() {
    return spanLength;
  }

  public long elementWiseStride() {
    return elementWiseStride;
  }

  /** Returns the extent of an axis from 0 to the rank less one. */
  public long extent(int axis) {
    return words[SHAPE + axis];
  }

  /** Returns the stride of an axis from 0 to the rank less one. */
  public long stride(int axis) {
    return words[SHAPE + rank() + axis];
  }

  public long[] shape() {
    return Arrays.copyOfRange(words, SHAPE, SHAPE + rank());
  }

  public long[] strides() {
    return Arrays.copyOfRange(words, SHAPE + rank(), words.length);
  }

  /** Returns whether the elements lie side by side in {@code order}. */
  public boolean isDense(char order) {
    return elementWiseStride == 1 && (order == order() || rank() <= 1);
  }

  /** Returns a caller's axis counted from the first; negative ones count from the last. */
  public int axis(String op, int axis) {
    if (axis < -rank() || axis >= rank()) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": there is no axis "
              + axis
              + " in the shape "
              + Arrays.toString(shape())
              + ".");
    }
    return axis < 0 ? axis + rank() : axis;
  }

  /** Returns the position of the {@code index}th element, counted in the layout's own order. */
  public long position(String op, long index) {
    if (index >= 0 && index < length && elementWiseStride > 0) {
      return offset + index * elementWiseStride;
    }
    return linearPosition(op, index, order());
  }

  /** Returns the position of the {@code index}th element, counted in {@code order}. */
  public long linearPosition(String op, long index, char order) {
    if (index < -length || index >= length) {
      throw new IllegalArgumentException(outside(op, ".", index));
    }
    long rest = index < 0 ? index + length : index;
    long position = offset;
    for (int i = 0, rank = rank(); i < rank; i++) {
      int axis = order == 'f' ? i : rank - 1 - i;
      position += rest % extent(axis) * stride(axis);
      rest /= extent(axis);
    }
    return position;
  }

  /** Returns the position of an element of a matrix. */
  public long position(String op, long row, long column) {
    if ((row | column) >= 0 && row < rows && column < columns) {
      return offset + row * rowStride + column * columnStride;
    }
    return position(op, new long[] {row, column});
  }

  /**
   * Returns the position of an element. One index alone counts through the whole array, and a
   * rank-1 array also answers as a matrix of one row or one column.
   */
  public long position(String op, long[] indices) {
    return position(op, indices, false);
  }

  /** As in ND4J, a write refuses a wrong number of indices with another class of exception. */
  public long positionToWrite(String op, long[] indices) {
    return position(op, indices, true);
  }

  /** Returns the position of an element of a matrix to write. */
  public long positionToWrite(String op, long row, long column) {
    if ((row | column) >= 0 && row < rows && column < columns) {
      return offset + row * rowStride + column * columnStride;
    }
    return positionToWrite(op, new long[] {row, column});
  }

  private long position(String op, long[] indices, boolean writes) {
    int rank = rank();
    if (indices.length == 1) {
      return position(op, indices[0]);
    }
    if (indices.length == 2 && rank < 2 && (indices[0] == 0 || indices[0] == -1)) {
      return position(op, indices[1]);
    }
    if (indices.length == 2 && rank == 1 && indices[0] > 0 && indices[1] == 0) {
      return position(op, indices[0]);
    }
    if (indices.length != rank) {
      String message = outside(op, ". Give one index for each axis.", indices);
      throw writes ? new IllegalStateException(message) : new IllegalArgumentException(message);
    }
    long position = offset;
    for (int axis = 0; axis < rank; axis++) {
      long index = indices[axis];
      long extent = extent(axis);
      if (index < -extent || index >= extent) {
        throw new IllegalArgumentException(outside(op, ".", indices));
      }
      position += (index < 0 ? index + extent : index) * stride(axis);
    }
    return position;
  }

  /**
   * Returns the position of an element to read. As in ND4J, one index alone picks along the first
   * axis, except in a matrix of one row.
   */
  public long positionToRead(String op, long[] indices) {
    boolean isLine = rank() < 2 || (rank() == 2 && rows == 1);
    return position(op, indices.length == 1 && !isLine ? Arrays.copyOf(indices, rank()) : indices);
  }

  private String outside(String op, String ending, long... indices) {
    String index = Arrays.toString(indices);
    return Caller.name(op)
        + ": the index "
        + index
        + " is outside the shape "
        + Arrays.toString(shape())
        + ending;
  }
}
