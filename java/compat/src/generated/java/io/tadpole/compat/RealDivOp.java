// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x / y}, for each element. Integers truncate towards zero. */
public class RealDivOp extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public RealDivOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("realdiv", inputs, outputs);
  }
}
