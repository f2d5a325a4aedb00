// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} with its elements moved on by {@code shifts} along {@code axes}, or in c
 * order, and those that leave at the end back at the start.
 */
public class Roll extends DynamicCustomOp {
  /** Gives a new array. */
  public Roll(INDArray x, int shift) {
    super("roll", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(shift);
  }

  /** Gives a new array. */
  public Roll(INDArray x, @Nullable INDArray shifts, @Nullable INDArray axes) {
    super("roll", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(shifts));
    addInputArgument(present(axes));
  }
}
