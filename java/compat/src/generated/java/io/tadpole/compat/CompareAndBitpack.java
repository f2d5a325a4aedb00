// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes a UBYTE for each eight elements of the last axis, with a bit for each that is above
 * {@code threshold}. The first is the highest.
 */
public class CompareAndBitpack extends DynamicCustomOp {
  /** Gives a new array. */
  public CompareAndBitpack(INDArray x, double level) {
    super("compare_and_bitpack", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(Nd4j.scalar(x.dataType(), level));
  }

  /** Writes to {@code z}. */
  public CompareAndBitpack(INDArray x, double level, @Nullable INDArray z) {
    super("compare_and_bitpack", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(Nd4j.scalar(x.dataType(), level));
  }
}
