// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the integers {@code x << y}, for each element. The distance is taken modulo the width.
 */
public class ShiftBits extends DynamicCustomOp {
  /** Gives a new array. */
  public ShiftBits(INDArray x, INDArray y) {
    super("shift_bits", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public ShiftBits(INDArray x, INDArray y, @Nullable INDArray z) {
    super("shift_bits", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
