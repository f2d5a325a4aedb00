// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the LONG index of the first smallest value along {@code dimensions}. NaN wins only at
 * index 0.
 */
public class ArgMin extends DynamicCustomOp {
  /** Looks at all elements, counted in c order. */
  public ArgMin(INDArray x) {
    this(x, false, new int[0]);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ArgMin(INDArray x, boolean keepDims, int[] dimensions) {
    super("argmin", x, null, dimensions);
    addBArgument(keepDims);
  }
}
