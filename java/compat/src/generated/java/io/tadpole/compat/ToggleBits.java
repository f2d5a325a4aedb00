// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the integers with each bit flipped. */
public class ToggleBits extends DynamicCustomOp {
  /** Gives a new array. */
  public ToggleBits(INDArray x) {
    super("toggle_bits", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public ToggleBits(INDArray x, @Nullable INDArray z) {
    super("toggle_bits", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
