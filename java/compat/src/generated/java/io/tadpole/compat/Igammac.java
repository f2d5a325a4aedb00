// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the regularised upper incomplete gamma function. */
public class Igammac extends DynamicCustomOp {
  /** Gives a new array. */
  public Igammac(INDArray a, INDArray x) {
    super("igammac", new INDArray[0], null);
    addInputArgument(a);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Igammac(INDArray a, INDArray x, @Nullable INDArray z) {
    super("igammac", new INDArray[0], present(z));
    addInputArgument(a);
    addInputArgument(x);
  }
}
