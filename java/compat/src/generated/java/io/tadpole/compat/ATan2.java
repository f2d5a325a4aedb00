// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the angle of the point {@code (x, y)}, which is {@code Math.atan2(y, x)}, for each
 * element. Mind the order of the arguments: see "For NumPy users" in the manual.
 */
public class ATan2 extends DynamicCustomOp {
  /** Gives a new array. */
  public ATan2(INDArray y, INDArray x) {
    super("tf_atan2", new INDArray[0], null);
    addInputArgument(y);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public ATan2(INDArray y, INDArray x, @Nullable INDArray z) {
    super("tf_atan2", new INDArray[0], present(z));
    addInputArgument(y);
    addInputArgument(x);
  }
}
