// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements of {@code yes} where {@code mask} is true and those of {@code no}
 * elsewhere, or with {@code mask} alone a LONG vector of indices for each axis.
 */
public class WhereNumpy extends DynamicCustomOp {
  /** Gives a new array. */
  public WhereNumpy(@Nullable INDArray yes, @Nullable INDArray no, INDArray mask) {
    super("where_np", new INDArray[0], null);
    addInputArgument(mask);
    addInputArgument(present(yes));
    addInputArgument(present(no));
  }

  /** Writes to the {@code outputs}, if they are given. */
  public WhereNumpy(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("where_np", inputs, outputs);
  }
}
