// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes derivative number {@code order} of the digamma function. */
public class Polygamma extends DynamicCustomOp {
  /** Gives a new array. */
  public Polygamma(INDArray order, INDArray x) {
    super("polygamma", new INDArray[0], null);
    addInputArgument(order);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Polygamma(INDArray order, INDArray x, @Nullable INDArray z) {
    super("polygamma", new INDArray[0], present(z));
    addInputArgument(order);
    addInputArgument(x);
  }
}
