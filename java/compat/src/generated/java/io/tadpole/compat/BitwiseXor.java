// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the bits that are set in exactly one of the integers, for each element. */
public class BitwiseXor extends DynamicCustomOp {
  /** Gives a new array. */
  public BitwiseXor(INDArray x, INDArray y) {
    super("bitwise_xor", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public BitwiseXor(INDArray x, INDArray y, @Nullable INDArray z) {
    super("bitwise_xor", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }
}
