// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The rows of the element-wise tables, by NumPy's rules. */
public final class NumpyCalls {
  private static final int TABLE = 17 << 16;

  private NumpyCalls() {}

  /** A function of each element. */
  public static INDArray unary(String op, UnaryOp row, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.array(x);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** A function of each pair of elements. */
  public static INDArray binary(String op, BinaryOp row, Object a, Object b) {
    try (Call call = Call.begin(op)) {
      call.row(row);
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }
}
