// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the integers {@code x >> y}, which keep their sign, for each element. The distance is
 * taken modulo the width.
 */
public class RShiftBits extends DynamicCustomOp {
  /** Gives a new array. */
  public RShiftBits(INDArray x, INDArray y) {
    super("rshift_bits", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public RShiftBits(INDArray x, INDArray y, @Nullable INDArray z) {
    super("rshift_bits", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
