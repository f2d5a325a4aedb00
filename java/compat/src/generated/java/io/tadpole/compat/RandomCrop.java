// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes a block of {@code x} at a random place, of the sizes that {@code shape} holds. */
public class RandomCrop extends DynamicCustomOp {
  /** Gives a new array. */
  public RandomCrop(INDArray x, INDArray shape) {
    super("random_crop", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(shape);
  }
}
