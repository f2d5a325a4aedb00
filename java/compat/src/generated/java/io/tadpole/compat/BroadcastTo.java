// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code x}, repeated to fill {@code shape}. */
public class BroadcastTo extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public BroadcastTo(INDArray x, long[] shape, @Nullable INDArray z) {
    super("broadcast_to", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(Nd4j.createFromArray(shape));
  }

  /** Writes to {@code z}. */
  public BroadcastTo(INDArray x, INDArray sizes, @Nullable INDArray z) {
    super("broadcast_to", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(sizes);
  }
}
