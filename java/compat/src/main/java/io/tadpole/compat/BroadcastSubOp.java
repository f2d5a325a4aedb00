package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;

/** Computes {@code x} minus {@code y}, which is repeated along the other axes. */
public class BroadcastSubOp extends BroadcastOp {
  /** Writes to {@code z}. The axes of {@code y} are the {@code dimensions} of {@code x}. */
  public BroadcastSubOp(INDArray x, INDArray y, INDArray z, int... dimensions) {
    super(x, y, z, dimensions, Broadcast::sub);
  }
}
