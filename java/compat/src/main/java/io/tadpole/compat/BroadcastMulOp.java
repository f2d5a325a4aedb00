package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;

/** Computes {@code x} times {@code y}, which is repeated along the other axes. */
public class BroadcastMulOp extends BroadcastOp {
  /** Writes to {@code z}. The axes of {@code y} are the {@code dimensions} of {@code x}. */
  public BroadcastMulOp(INDArray x, INDArray y, INDArray z, int... dimensions) {
    super(x, y, z, dimensions, Broadcast::mul);
  }
}
