// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Reshaping arrays and moving their elements. */
public final class NpMovingCalls {
  private static final int TABLE = 19 << 16;

  private NpMovingCalls() {}

  /**
   * Returns a view of the elements, counted in c order, in {@code shape}, or a copy if there is no
   * such view. One size may be -1.
   */
  public static Evaluated reshape(String op, INDArray a, long[] shape) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.integers(shape);
      Reply reply = call.run(TABLE | 0);
      return Evaluated.read(reply.record());
    }
  }
}
