// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code inputs} joined along a new {@code axis}. */
public class ParallelStack extends DynamicCustomOp {
  /** Gives a new array. */
  public ParallelStack(INDArray... inputs) {
    super("parallel_stack", inputs, null);
  }
}
