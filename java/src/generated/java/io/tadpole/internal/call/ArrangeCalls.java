// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Making, joining and repeating. */
public final class ArrangeCalls {
  private static final int TABLE = 0 << 16;

  private ArrangeCalls() {}

  /** {@code count} values from {@code start}, {@code step} apart. */
  public static INDArray progression(
      String op, DataType dtype, Number start, Number step, long count) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.number(start);
      call.number(step);
      call.integer(count);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** The values from {@code begin} to before {@code end}. */
  public static INDArray arange(String op, DataType dtype, double begin, double end, double step) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.real(begin);
      call.real(end);
      call.real(step);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** {@code count} evenly spaced values. */
  public static INDArray linspace(
      String op, DataType dtype, Number first, Number last, long count) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.number(first);
      call.number(last);
      call.integer(count);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** An identity matrix. */
  public static INDArray eye(String op, DataType dtype, long size, char order) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.integer(size);
      call.integer(order);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /** Ones on and below diagonal {@code k}. */
  public static INDArray tri(String op, DataType dtype, long[] shape, long k) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.integers(shape);
      call.integer(k);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** A copy with zeros below diagonal {@code k}. */
  public static INDArray upperTriangle(String op, INDArray x, long k) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integer(k);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** The diagonal matrix of a vector, or the diagonal of a matrix. */
  public static INDArray diag(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** Joins along an axis. */
  public static INDArray concat(String op, List<INDArray> arrays, long axis) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      call.integer(axis);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** Joins along a new axis. */
  public static INDArray stack(String op, List<INDArray> arrays, long axis) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      call.integer(axis);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** Joins one below another. */
  public static INDArray vstack(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** Joins side by side. */
  public static INDArray hstack(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** All the elements in one vector. */
  public static INDArray flatten(String op, List<INDArray> arrays, char order) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      call.integer(order);
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** One column of all the elements, and a one after them. */
  public static INDArray appendBias(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** The sum of arrays. */
  public static INDArray accumulate(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /** Pads each axis by its two {@code widths}. */
  public static INDArray pad(String op, INDArray x, INDArray widths, Padding mode, Number value) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(widths);
      call.row(mode);
      call.number(value);
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** Pads one axis with a value. */
  public static INDArray extend(
      String op, INDArray x, long axis, long before, long after, Number value) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integer(axis);
      call.integer(before);
      call.integer(after);
      call.number(value);
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /** Repeats the whole array. */
  public static INDArray tile(String op, INDArray x, long[] counts) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(counts);
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /** Repeats each position of an axis. */
  public static INDArray repeat(String op, INDArray x, long axis, long[] counts) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integer(axis);
      call.integers(counts);
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }

  /** Writes a vector to each row, or each column. */
  public static INDArray assignAlong(String op, INDArray matrix, INDArray vector, boolean columns) {
    try (Call call = Call.begin(op)) {
      call.target(matrix);
      call.array(vector);
      call.flag(columns);
      call.run(TABLE | 18);
      return matrix;
    }
  }

  /** Combines the slices that share an id. Without {@code count}, the ids are sorted. */
  public static INDArray segment(
      String op, SegmentOp row, INDArray data, INDArray ids, @Nullable Long count) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(data);
      call.array(ids);
      if (count == null) {
        call.none();
      } else {
        call.integer(count);
      }
      Reply reply = call.run(TABLE | 19);
      return reply.array();
    }
  }

  /** {@code on} at each index along a new axis, and {@code off} elsewhere. */
  public static INDArray oneHot(
      String op, INDArray indices, long depth, long axis, Number on, Number off, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(indices);
      call.integer(depth);
      call.integer(axis);
      call.number(on);
      call.number(off);
      call.row(dtype);
      Reply reply = call.run(TABLE | 20);
      return reply.array();
    }
  }

  /** The channels of ARGB pixels. */
  public static INDArray unpackPixels(String op, INDArray argb, long channels) {
    try (Call call = Call.begin(op)) {
      call.array(argb);
      call.integer(channels);
      Reply reply = call.run(TABLE | 21);
      return reply.array();
    }
  }

  /** ARGB pixels from channels. */
  public static INDArray packPixels(String op, INDArray image) {
    try (Call call = Call.begin(op)) {
      call.array(image);
      Reply reply = call.run(TABLE | 22);
      return reply.array();
    }
  }
}
