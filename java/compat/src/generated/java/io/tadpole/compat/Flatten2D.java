// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the elements as a matrix, whose rows are counted by the axes before {@code axis}. */
public class Flatten2D extends DynamicCustomOp {
  /** Gives a new array. */
  public Flatten2D(INDArray x, long axis) {
    super("flatten_2d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(axis);
  }
}
