// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the count of the elements along {@code axes}, their sum and the sum of their squares.
 */
public class SufficientStatistics extends DynamicCustomOp {
  /** Gives a new array. */
  public SufficientStatistics(INDArray x, INDArray axes) {
    super("sufficient_statistics", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(axes);
  }
}
