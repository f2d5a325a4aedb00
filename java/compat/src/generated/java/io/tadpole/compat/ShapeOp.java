// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the LONG size of each axis. */
public class ShapeOp extends DynamicCustomOp {
  /** Gives a new array. */
  public ShapeOp(INDArray x) {
    super("shape_of", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public ShapeOp(INDArray x, @Nullable INDArray z) {
    super("shape_of", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
