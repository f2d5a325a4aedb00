// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Reductions and running totals, with and without NaN. */
public final class NpReductionsCalls {
  private static final int TABLE = 16 << 16;

  private NpReductionsCalls() {}

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits.
   */
  public static INDArray sum(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }
}
