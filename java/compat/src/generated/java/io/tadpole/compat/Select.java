// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements of {@code yes} where {@code mask} is not zero, and those of {@code no}
 * elsewhere, with broadcasting.
 */
public class Select extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public Select(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("select", inputs, outputs);
  }
}
