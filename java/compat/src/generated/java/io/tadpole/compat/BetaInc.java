// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the regularised incomplete beta function. */
public class BetaInc extends DynamicCustomOp {
  /** Gives a new array. */
  public BetaInc(INDArray a, INDArray b, INDArray x) {
    super("betainc", new INDArray[0], null);
    addInputArgument(a);
    addInputArgument(b);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public BetaInc(INDArray a, INDArray b, INDArray x, @Nullable INDArray z) {
    super("betainc", new INDArray[0], present(z));
    addInputArgument(a);
    addInputArgument(b);
    addInputArgument(x);
  }
}
