// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements of {@code yes} where {@code mask} is true and those of {@code no}
 * elsewhere, or with {@code mask} alone a LONG row of indices for each true element.
 */
public class Where extends DynamicCustomOp {
  /** Gives a new array. */
  public Where(INDArray mask) {
    super("Where", new INDArray[0], null);
    addInputArgument(mask);
  }

  /** Gives a new array. */
  public Where(@Nullable INDArray yes, @Nullable INDArray no, INDArray mask) {
    super("Where", new INDArray[0], null);
    addInputArgument(mask);
    addInputArgument(present(yes));
    addInputArgument(present(no));
  }

  /** Writes to the {@code outputs}, if they are given. */
  public Where(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("Where", inputs, outputs);
  }
}
