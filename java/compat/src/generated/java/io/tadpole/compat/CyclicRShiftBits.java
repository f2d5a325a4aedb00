// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the bits of {@code x} rotated right by {@code y}, for each element. */
public class CyclicRShiftBits extends DynamicCustomOp {
  /** Gives a new array. */
  public CyclicRShiftBits(INDArray x, INDArray y) {
    super("cyclic_rshift_bits", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public CyclicRShiftBits(INDArray x, INDArray y, @Nullable INDArray z) {
    super("cyclic_rshift_bits", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
