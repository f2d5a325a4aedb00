// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x / y}, rounded towards zero. */
public class TruncateDivOp extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public TruncateDivOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("truncatediv", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
