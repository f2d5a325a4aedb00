// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the LONG size of the axis {@code dimension}. */
public class SizeAt extends DynamicCustomOp {
  /** Gives a new array. */
  public SizeAt(INDArray x, int dimension) {
    super("size_at", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimension);
  }

  /** Writes to {@code z}. */
  public SizeAt(INDArray x, @Nullable INDArray z, int dimension) {
    super("size_at", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimension);
  }
}
