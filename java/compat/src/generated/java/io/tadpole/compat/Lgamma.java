// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code log(abs(gamma(x)))}, for each element. */
public class Lgamma extends DynamicCustomOp {
  /** Gives a new array. */
  public Lgamma(INDArray x) {
    super("lgamma", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Lgamma(INDArray x, @Nullable INDArray z) {
    super("lgamma", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
