// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the elements whose first half of indices equals the second half. */
public class DiagPart extends DynamicCustomOp {
  /** Gives a new array. */
  public DiagPart(INDArray x) {
    super("diag_part", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public DiagPart(INDArray x, @Nullable INDArray z) {
    super("diag_part", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
