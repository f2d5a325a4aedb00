// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the principal square root of each matrix, which must have no eigenvalue that is zero or
 * negative.
 */
public class SqrtM extends DynamicCustomOp {
  /** Gives a new array. */
  public SqrtM(INDArray x) {
    super("sqrtm", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public SqrtM(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("sqrtm", inputs, outputs);
  }
}
