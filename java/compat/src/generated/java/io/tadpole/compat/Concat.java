// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code inputs} joined along {@code dimension}. */
public class Concat extends DynamicCustomOp {
  /** Gives a new array. */
  public Concat(int dimension, INDArray... inputs) {
    super("concat", inputs, null);
    addIArgument(dimension);
  }

  /** Gives a new array. */
  public Concat(INDArray[] inputs, int dimension) {
    super("concat", inputs, null);
    addIArgument(dimension);
  }
}
