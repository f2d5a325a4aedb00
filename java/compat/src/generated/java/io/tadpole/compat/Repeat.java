// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} with each slice along an axis repeated: by its own count, or all by one. The
 * integers are the counts and then the axis.
 */
public class Repeat extends DynamicCustomOp {
  /** Gives a new array. */
  public Repeat(INDArray x, @Nullable INDArray counts, int axis) {
    super("repeat", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(counts));
    addIArgument(axis);
  }
}
