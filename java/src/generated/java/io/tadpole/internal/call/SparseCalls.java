// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Sparse arrays and their views. */
public final class SparseCalls {
  private static final int TABLE = 14 << 16;

  private SparseCalls() {}

  /** From coordinates in any order. */
  public static SparseEntries coo(String op, long[] shape, INDArray indices, INDArray values) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.array(indices);
      call.array(values);
      Reply reply = call.run(TABLE | 0);
      return SparseEntries.read(reply.record());
    }
  }

  /** From compressed rows. */
  public static SparseEntries csr(
      String op, long[] shape, INDArray values, INDArray columns, INDArray rowPointers) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.array(values);
      call.array(columns);
      call.array(rowPointers);
      Reply reply = call.run(TABLE | 1);
      return SparseEntries.read(reply.record());
    }
  }

  /** The elements that are not zero. */
  public static SparseEntries fromDense(String op, INDArray dense) {
    try (Call call = Call.begin(op)) {
      call.array(dense);
      Reply reply = call.run(TABLE | 2);
      return SparseEntries.read(reply.record());
    }
  }

  /** All the elements. */
  public static INDArray toDense(String op, SparseEntries x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /** Where each row's entries start. */
  public static INDArray rowPointers(String op, SparseEntries x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** The column of each entry. */
  public static INDArray columns(String op, SparseEntries x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** The number of the entry at {@code index}, or -1. */
  public static long find(String op, SparseEntries x, long[] index) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.integers(index);
      Reply reply = call.run(TABLE | 6);
      return reply.integer();
    }
  }

  /** A copy in which {@code edits} win. */
  public static SparseEntries update(String op, SparseEntries x, SparseEntries edits) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.record(edits).write(call);
      Reply reply = call.run(TABLE | 7);
      return SparseEntries.read(reply.record());
    }
  }

  /** A copy of another type. */
  public static SparseEntries cast(String op, SparseEntries x, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.row(dtype);
      Reply reply = call.run(TABLE | 8);
      return SparseEntries.read(reply.record());
    }
  }

  /** A function of each pair of elements. */
  public static SparseEntries combine(String op, SparseEntries a, BinaryOp row, SparseEntries b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.row(row);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 9);
      return SparseEntries.read(reply.record());
    }
  }

  /** A function of each entry and a dense array or a number. */
  public static SparseEntries scale(String op, SparseEntries x, BinaryOp row, Object factor) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.row(row);
      call.arrayOrNumber(factor);
      Reply reply = call.run(TABLE | 10);
      return SparseEntries.read(reply.record());
    }
  }

  /** The sums along axes. */
  public static SparseEntries sum(String op, SparseEntries x, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.integers(axes);
      Reply reply = call.run(TABLE | 11);
      return SparseEntries.read(reply.record());
    }
  }

  /** What {@code mmul} needs to know of a matrix. */
  public static Rows rows(String op, SparseEntries x) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      Reply reply = call.run(TABLE | 12);
      return Rows.read(reply.record());
    }
  }

  /** The product with a dense matrix. */
  public static INDArray mmul(String op, SparseEntries x, Rows rows, INDArray dense) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.record(rows).write(call);
      call.array(dense);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /** The product of two sparse matrices. */
  public static SparseEntries mmulSparse(String op, SparseEntries a, SparseEntries b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 14);
      return SparseEntries.read(reply.record());
    }
  }

  /** The window that shows everything. */
  public static SparseWindow whole(String op, long[] shape) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      Reply reply = call.run(TABLE | 15);
      return SparseWindow.read(reply.record());
    }
  }

  /** The part that points and intervals choose. */
  public static SparseWindow select(String op, SparseWindow window, long[] indices) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integers(indices);
      Reply reply = call.run(TABLE | 16);
      return SparseWindow.read(reply.record());
    }
  }

  /** One position along an axis. */
  public static SparseWindow slice(String op, SparseWindow window, long index, long axis) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integer(index);
      call.integer(axis);
      Reply reply = call.run(TABLE | 17);
      return SparseWindow.read(reply.record());
    }
  }

  /** The axes in another order. */
  public static SparseWindow permute(String op, SparseWindow window, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integers(axes);
      Reply reply = call.run(TABLE | 18);
      return SparseWindow.read(reply.record());
    }
  }

  /** The axes in reverse. */
  public static SparseWindow transpose(String op, SparseWindow window) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      Reply reply = call.run(TABLE | 19);
      return SparseWindow.read(reply.record());
    }
  }

  /** An index, checked and counted from the start of each axis. */
  public static long[] resolve(String op, SparseWindow window, long[] index) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integers(index);
      Reply reply = call.run(TABLE | 20);
      return reply.integers();
    }
  }

  /** An index of the window as one of the stored entries. */
  public static long[] translate(String op, SparseWindow window, long[] index) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integers(index);
      Reply reply = call.run(TABLE | 21);
      return reply.integers();
    }
  }

  /** The stored axis along which a window's entries are best searched for. */
  public static long narrowestAxis(String op, SparseWindow window, long[] stored) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.integers(stored);
      Reply reply = call.run(TABLE | 22);
      return reply.integer();
    }
  }

  /** The positions of the entries, in the order of their indices along an axis. */
  public static INDArray sortedAlong(String op, SparseEntries x, long axis) {
    try (Call call = Call.begin(op)) {
      call.record(x).write(call);
      call.integer(axis);
      Reply reply = call.run(TABLE | 23);
      return reply.array();
    }
  }

  /** The entries that a window shows. {@code sorted} is {@code sortedAlong} its narrowest axis. */
  public static SparseEntries extract(
      String op, SparseWindow window, SparseEntries stored, @Nullable INDArray sorted) {
    try (Call call = Call.begin(op)) {
      call.record(window).write(call);
      call.record(stored).write(call);
      if (sorted == null) {
        call.none();
      } else {
        call.array(sorted);
      }
      Reply reply = call.run(TABLE | 24);
      return SparseEntries.read(reply.record());
    }
  }

  /** Reads a file. */
  public static SparseEntries load(String op, Path path) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      Reply reply = call.run(TABLE | 25);
      return SparseEntries.read(reply.record());
    }
  }

  /** Writes a file. */
  public static void save(String op, Path path, SparseEntries x) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      call.record(x).write(call);
      call.run(TABLE | 26);
    }
  }
}
