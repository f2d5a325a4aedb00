// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The ways to run a fused expression. */
public final class FusionCalls {
  private static final int TABLE = 5 << 16;

  private FusionCalls() {}

  /** Its value, as a new array. */
  public static INDArray evaluate(String op, Fused fused) {
    try (Call call = Call.begin(op)) {
      call.record(fused).write(call);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Writes its value to {@code target}. */
  public static INDArray store(String op, Fused fused, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.record(fused).write(call);
      call.target(target);
      call.run(TABLE | 1);
      return target;
    }
  }

  /** A reduction of its value, which is never stored. */
  public static INDArray reduce(
      String op, Fused fused, ReduceOp row, int[] axes, boolean keepDims) {
    try (Call call = Call.begin(op)) {
      call.record(fused).write(call);
      call.row(row);
      call.integers(axes);
      call.flag(keepDims);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }
}
