// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes gamma numbers with the shapes {@code alpha} and the rates {@code beta}, whose axes
 * follow those of {@code shape}.
 */
public class RandomGamma extends DynamicCustomOp {
  /** Gives a new array. */
  public RandomGamma(INDArray shape, INDArray alpha, @Nullable INDArray beta) {
    super("random_gamma", new INDArray[0], null);
    addInputArgument(shape);
    addInputArgument(alpha);
    addInputArgument(present(beta));
  }
}
