// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reading and writing the elements that indices or a test choose. */
public final class SelectionCalls {
  private static final int TABLE = 13 << 16;

  private SelectionCalls() {}

  /** Rows, or columns. */
  public static INDArray takeLines(String op, INDArray x, boolean columns, int[] indices) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.flag(columns);
      call.integers(indices);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Slices along an axis. */
  public static INDArray takeAlong(String op, INDArray x, long axis, INDArray indices) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integer(axis);
      call.array(indices);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** The parts whose coordinates lie along the last axis of {@code coordinates}. */
  public static INDArray takeAt(String op, INDArray x, INDArray coordinates) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(coordinates);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** What ND4J's {@code get} chooses by an array. */
  public static INDArray takeByArray(String op, INDArray x, INDArray indices) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(indices);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /** Every combination of {@code indices}, in which a list stands in for the index at its place. */
  public static INDArray takeCrossing(
      String op, INDArray x, long[] indices, List<long @Nullable []> lists) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(indices);
      for (var listsItem : call.list(lists)) {
        if (listsItem == null) {
          call.none();
        } else {
          call.integers(listsItem);
        }
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** Combines {@code updates} into slices along an axis. */
  public static INDArray scatterAlong(
      String op,
      INDArray x,
      ScatterOp row,
      INDArray updates,
      long axis,
      INDArray indices,
      boolean isNew) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.row(row);
      call.array(updates);
      call.integer(axis);
      call.array(indices);
      call.flag(isNew);
      call.run(TABLE | 5);
      return x;
    }
  }

  /** Writes what {@code takeByArray} reads. */
  public static INDArray putByArray(String op, INDArray x, INDArray values, INDArray indices) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.array(values);
      call.array(indices);
      call.run(TABLE | 6);
      return x;
    }
  }

  /** Writes what {@code takeCrossing} reads. */
  public static INDArray putCrossing(
      String op, INDArray x, Object values, long[] indices, List<long @Nullable []> lists) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.arrayOrNumber(values);
      call.integers(indices);
      for (var listsItem : call.list(lists)) {
        if (listsItem == null) {
          call.none();
        } else {
          call.integers(listsItem);
        }
      }
      call.run(TABLE | 7);
      return x;
    }
  }

  /** The elements where {@code mask} holds. */
  public static INDArray compress(String op, INDArray x, INDArray mask) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(mask);
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** The coordinates where {@code mask} holds. */
  public static INDArray nonzero(String op, INDArray mask) {
    try (Call call = Call.begin(op)) {
      call.array(mask);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** Whether each element passes, laid out in {@code order} or as {@code x} is. */
  public static INDArray mask(String op, Criterion test, INDArray x, @Nullable Character order) {
    try (Call call = Call.begin(op)) {
      call.record(test).write(call);
      call.array(x);
      if (order == null) {
        call.none();
      } else {
        call.integer(order);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** How many pass along axes. */
  public static INDArray count(
      String op, Criterion test, INDArray x, int[] axes, boolean keepDims) {
    try (Call call = Call.begin(op)) {
      call.record(test).write(call);
      call.array(x);
      call.integers(axes);
      call.flag(keepDims);
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** The first position that passes along axes, or the last. */
  public static INDArray find(String op, Criterion test, INDArray x, int[] axes, boolean last) {
    try (Call call = Call.begin(op)) {
      call.record(test).write(call);
      call.array(x);
      call.integers(axes);
      call.flag(last);
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** Writes {@code values} where {@code tested} passes. */
  public static INDArray replace(
      String op, Criterion test, INDArray tested, Object values, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.record(test).write(call);
      call.array(tested);
      call.arrayOrNumber(values);
      call.target(target);
      call.run(TABLE | 13);
      return target;
    }
  }
}
