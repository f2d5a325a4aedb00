// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes poisson counts with the means {@code rate}, whose axes follow those of {@code shape}.
 */
public class RandomPoisson extends DynamicCustomOp {
  /** Gives a new array. */
  public RandomPoisson(INDArray shape, INDArray rate) {
    super("random_poisson", new INDArray[0], null);
    addInputArgument(shape);
    addInputArgument(rate);
  }
}
