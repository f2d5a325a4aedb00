// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Products of vectors, matrices and tensors. */
public final class NpProductsCalls {
  private static final int TABLE = 26 << 16;

  private NpProductsCalls() {}

  /**
   * Returns a new array of the products summed over the last axis of {@code a} and the last but one
   * of {@code b}, or its only one. An operand of rank 0 scales the other.
   */
  public static RealOrComplex dot(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 0);
      return RealOrComplex.read(reply.record());
    }
  }

  /** Returns a new array of the products summed over the last axis of each operand. */
  public static RealOrComplex inner(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 1);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new matrix of each element of {@code a} times each of {@code b}, both counted in c
   * order.
   */
  public static RealOrComplex outer(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 2);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static RealOrComplex matmul(String op, RealOrComplex a, RealOrComplex b) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      Reply reply = call.run(TABLE | 3);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static RealOrComplex tensordot(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axes) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axes == null) {
        call.none();
      } else {
        call.integer(axes);
      }
      Reply reply = call.run(TABLE | 4);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static RealOrComplex tensordotPairs(
      String op, RealOrComplex a, RealOrComplex b, int[] axesA, int[] axesB) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      call.integers(axesA);
      call.integers(axesB);
      Reply reply = call.run(TABLE | 5);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast.
   */
  public static RealOrComplex vecdot(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 6);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a new array of the sum that {@code subscripts} describes, such as {@code "bij,bjk"}.
   * Unlike NumPy, it never returns a view, always chooses the order of the products, and takes real
   * arrays only.
   */
  public static INDArray einsum(String op, String subscripts, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      call.text(subscripts);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits.
   */
  public static RealOrComplex trace(
      String op,
      RealOrComplex a,
      @Nullable Long offset,
      @Nullable Integer axis1,
      @Nullable Integer axis2,
      @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      if (offset == null) {
        call.none();
      } else {
        call.integer(offset);
      }
      if (axis1 == null) {
        call.none();
      } else {
        call.integer(axis1);
      }
      if (axis2 == null) {
        call.none();
      } else {
        call.integer(axis2);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 8);
      return RealOrComplex.read(reply.record());
    }
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written.
   */
  public static Evaluated diagonal(
      String op,
      INDArray a,
      @Nullable Long offset,
      @Nullable Integer axis1,
      @Nullable Integer axis2) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (offset == null) {
        call.none();
      } else {
        call.integer(offset);
      }
      if (axis1 == null) {
        call.none();
      } else {
        call.integer(axis1);
      }
      if (axis2 == null) {
        call.none();
      } else {
        call.integer(axis2);
      }
      Reply reply = call.run(TABLE | 9);
      return Evaluated.read(reply.record());
    }
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements.
   */
  public static RealOrComplex cross(
      String op, RealOrComplex a, RealOrComplex b, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.record(a).write(call);
      call.record(b).write(call);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 10);
      return RealOrComplex.read(reply.record());
    }
  }
}
