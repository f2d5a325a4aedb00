// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the {@code count} slices along {@code axis}, without that axis. */
public class Unstack extends DynamicCustomOp {
  /** Gives a new array. */
  public Unstack(INDArray x, int axis, int count) {
    super("unstack", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(axis);
    addIArgument(count);
  }

  /**
   * Writes to the {@code outputs}, if they are given. {@code count} is {@code (int) x.size(axis)}.
   */
  public Unstack(INDArray x, INDArray @Nullable [] outputs, int axis) {
    super("unstack", new INDArray[0], outputs);
    addInputArgument(x);
    addIArgument(axis);
  }
}
