// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the {@code count} equal parts along {@code dimension}, which may also be an input of
 * rank 0, before or after {@code x}.
 */
public class Split extends DynamicCustomOp {
  /** Gives a new array. */
  public Split(INDArray x, int count, int dimension) {
    super("split", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(count);
    addIArgument(dimension);
  }
}
