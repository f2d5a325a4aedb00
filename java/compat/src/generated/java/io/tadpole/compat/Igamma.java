// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the regularised lower incomplete gamma function. */
public class Igamma extends DynamicCustomOp {
  /** Gives a new array. */
  public Igamma(INDArray a, INDArray x) {
    super("igamma", new INDArray[0], null);
    addInputArgument(a);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Igamma(INDArray a, INDArray x, @Nullable INDArray z) {
    super("igamma", new INDArray[0], present(z));
    addInputArgument(a);
    addInputArgument(x);
  }
}
