// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code Broadcast.rsub(x, y, z, dimensions)}. */
public class BroadcastRSubOp extends BroadcastOp {
  /** Writes to {@code z}. */
  public BroadcastRSubOp(INDArray x, INDArray y, @Nullable INDArray z, int... dimensions) {
    super(x, y, z, dimensions,
        (itsX, itsY, itsZ, itsDimensions) -> of(itsX, itsY, itsZ, itsDimensions));
  }

  private static INDArray of(INDArray x, INDArray y, INDArray z, int[] dimensions) {
    return Broadcast.rsub(x, y, z, dimensions);
  }
}
