// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Allocation, copies, and the three families of ops. */
public final class ArrayCalls {
  private static final int TABLE = 1 << 16;

  private ArrayCalls() {}

  /** An array of zeros. */
  public static INDArray zeros(String op, DataType dtype, long[] shape, char order) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.integers(shape);
      call.integer(order);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** An array whose elements the caller will write. */
  public static INDArray unfilled(String op, DataType dtype, long[] shape, char order) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.integers(shape);
      call.integer(order);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** An array of one value. */
  public static INDArray full(String op, DataType dtype, long[] shape, char order, Number value) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.integers(shape);
      call.integer(order);
      call.number(value);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** A dense copy, cast to {@code dtype}. */
  public static INDArray copy(String op, INDArray x, DataType dtype, char order) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.row(dtype);
      call.integer(order);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /** Sets every element. */
  public static INDArray fill(String op, INDArray target, Number value) {
    try (Call call = Call.begin(op)) {
      call.overwritten(target);
      call.number(value);
      call.run(TABLE | 4);
      return target;
    }
  }

  /** Writes {@code source}, which broadcasts or has as many elements. */
  public static INDArray assign(String op, INDArray source, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.array(source);
      call.overwritten(target);
      call.run(TABLE | 5);
      return target;
    }
  }

  /** Writes {@code result}, which must have the shape of {@code target}. */
  public static INDArray store(String op, INDArray result, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.array(result);
      call.overwritten(target);
      call.run(TABLE | 6);
      return target;
    }
  }

  /** A function of each element. */
  public static INDArray unary(String op, UnaryOp row, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /** Writes a function of each element. */
  public static INDArray unaryInto(String op, UnaryOp row, INDArray x, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      call.overwritten(target);
      call.run(TABLE | 8);
      return target;
    }
  }

  /** A function of each pair of elements. */
  public static INDArray binary(String op, BinaryOp row, Object a, Object b) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /**
   * The same, laid out in {@code order} or as {@code a} is. With {@code leftWins}, an integer
   * {@code a} keeps its type.
   */
  public static INDArray binaryWith(
      String op, BinaryOp row, INDArray a, Object b, boolean leftWins, @Nullable Character order) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(a);
      call.arrayOrNumber(b);
      call.flag(leftWins);
      if (order == null) {
        call.none();
      } else {
        call.integer(order);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** Writes a function of each pair of elements. */
  public static INDArray binaryInto(String op, BinaryOp row, Object a, Object b, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      call.overwritten(target);
      call.run(TABLE | 11);
      return target;
    }
  }

  /** A function of each row, or each column, and a vector. */
  public static INDArray alongVector(
      String op, BinaryOp row, INDArray matrix, INDArray vector, boolean columns, char order) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(matrix);
      call.array(vector);
      call.flag(columns);
      call.integer(order);
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** Writes a function of each row, or each column, and a vector. */
  public static INDArray alongVectorInto(
      String op, BinaryOp row, INDArray matrix, INDArray vector, boolean columns, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(matrix);
      call.array(vector);
      call.flag(columns);
      call.overwritten(target);
      call.run(TABLE | 13);
      return target;
    }
  }

  /** Takes from {@code yes} where {@code mask} holds, and from {@code no} elsewhere. */
  public static INDArray select(String op, INDArray mask, Object yes, Object no) {
    try (Call call = Call.begin(op)) {
      call.array(mask);
      call.arrayOrNumber(yes);
      call.arrayOrNumber(no);
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** A reduction along axes. */
  public static INDArray reduce(String op, ReduceOp row, INDArray x, int[] axes, boolean keepDims) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      call.integers(axes);
      call.flag(keepDims);
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /**
   * A norm or a deviation along axes, which keeps the rank of a row or a column across its one
   * line.
   */
  public static INDArray reduceSpread(
      String op, ReduceOp row, INDArray x, int[] axes, boolean keepDims) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      call.integers(axes);
      call.flag(keepDims);
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /** A reduction of all elements. */
  public static Number reduceToNumber(String op, ReduceOp row, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      Reply reply = call.run(TABLE | 17);
      return reply.number();
    }
  }

  /** Whether two arrays are equal, exactly if there is no {@code tolerance}. */
  public static boolean equal(String op, INDArray a, INDArray b, @Nullable Double tolerance) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      if (tolerance == null) {
        call.none();
      } else {
        call.real(tolerance);
      }
      Reply reply = call.run(TABLE | 18);
      return reply.flag();
    }
  }

  /** A hash that equal arrays share. */
  public static long hash(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 19);
      return reply.integer();
    }
  }
}
