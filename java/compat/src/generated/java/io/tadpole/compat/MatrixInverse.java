// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the inverse of each matrix. */
public class MatrixInverse extends DynamicCustomOp {
  /** Gives a new array. */
  public MatrixInverse(INDArray x) {
    super("matrix_inverse", new INDArray[0], null);
    addInputArgument(x);
  }
}
