// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;

/** Computes {@code x / y}, for each element. Integers truncate towards zero. */
public class BroadcastDivOp extends BroadcastOp {
  /**
   * Writes to {@code z}. The axes of {@code y} are the {@code dimensions} of {@code x}, and it is
   * repeated along the others.
   */
  public BroadcastDivOp(INDArray x, INDArray y, INDArray z, int... dimensions) {
    super(x, y, z, dimensions, Broadcast::div);
  }
}
