// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the slices of {@code x} at some indices of {@code axis}: the second input, or else the
 * integers after the axis.
 */
public class Gather extends DynamicCustomOp {
  /** Gives a new array. */
  public Gather(INDArray x, @Nullable INDArray indices, int axis) {
    super("gather", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(indices));
    addIArgument(axis);
  }

  /** Gives a new array. */
  public Gather(INDArray x, int[] listed, int axis) {
    super("gather", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(axis);
    addIArgument(listed);
  }
}
