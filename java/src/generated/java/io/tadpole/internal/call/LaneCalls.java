// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Sorting, scans and normalisation along axes. */
public final class LaneCalls {
  private static final int TABLE = 7 << 16;

  private LaneCalls() {}

  /** Sorts in place. */
  public static INDArray sort(String op, INDArray x, int[] axes, boolean ascending) {
    try (Call call = Call.begin(op)) {
      call.target(x);
      call.integers(axes);
      call.flag(ascending);
      call.run(TABLE | 0);
      return x;
    }
  }

  /** A sorted copy. */
  public static INDArray sorted(String op, INDArray x, int[] axes, boolean ascending) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(axes);
      call.flag(ascending);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** The positions that would sort. */
  public static INDArray argsort(String op, INDArray x, long axis, boolean ascending) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integer(axis);
      call.flag(ascending);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** The first {@code k} in sorted order, or all. */
  public static Ranked topK(String op, INDArray x, @Nullable Long k, long axis, boolean ascending) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      call.integer(axis);
      call.flag(ascending);
      Reply reply = call.run(TABLE | 3);
      return Ranked.read(reply.record());
    }
  }

  /** The rows or columns, sorted by their element {@code by}. */
  public static INDArray sortSlices(
      String op, INDArray matrix, long axis, long by, boolean ascending) {
    try (Call call = Call.begin(op)) {
      call.array(matrix);
      call.integer(axis);
      call.integer(by);
      call.flag(ascending);
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** 1 at the greatest element of each lane, and 0 elsewhere. */
  public static INDArray isMax(String op, INDArray x, int[] axes, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(axes);
      call.row(dtype);
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /** A percentile of each lane. */
  public static INDArray percentile(
      String op, INDArray x, double percent, int[] axes, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.real(percent);
      call.integers(axes);
      call.row(dtype);
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** Running sums or products, laid out in {@code order} or as {@code x} is. */
  public static INDArray scan(
      String op,
      ScanOp row,
      boolean exclusive,
      boolean reverse,
      INDArray x,
      int[] axes,
      @Nullable Character order) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.flag(exclusive);
      call.flag(reverse);
      call.array(x);
      call.integers(axes);
      if (order == null) {
        call.none();
      } else {
        call.integer(order);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** Replaces {@code x} with its running sums or products. */
  public static INDArray scanInPlace(String op, ScanOp row, INDArray x, long axis) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.target(x);
      call.integer(axis);
      call.run(TABLE | 8);
      return x;
    }
  }

  /** The softmax of each lane. */
  public static INDArray softmax(String op, INDArray x, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.integers(axes);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** Each lane standardised, then scaled and shifted. */
  public static INDArray layerNorm(
      String op,
      INDArray x,
      @Nullable INDArray gain,
      @Nullable INDArray bias,
      int[] axes,
      double epsilon) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (gain == null) {
        call.none();
      } else {
        call.array(gain);
      }
      if (bias == null) {
        call.none();
      } else {
        call.array(bias);
      }
      call.integers(axes);
      call.real(epsilon);
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }
}
