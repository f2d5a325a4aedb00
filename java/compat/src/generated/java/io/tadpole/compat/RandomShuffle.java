// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the slices of {@code x} along its first axis, in a random order. */
public class RandomShuffle extends DynamicCustomOp {
  /** Gives a new array. */
  public RandomShuffle(INDArray x) {
    super("random_shuffle", new INDArray[0], null);
    addInputArgument(x);
  }
}
