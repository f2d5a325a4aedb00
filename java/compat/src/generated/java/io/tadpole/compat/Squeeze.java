// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code x} without the axes {@code dimensions}, or without all of size 1. */
public class Squeeze extends DynamicCustomOp {
  /** Gives a new array. */
  public Squeeze(INDArray x, int axis) {
    super("squeeze", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(axis);
  }
}
