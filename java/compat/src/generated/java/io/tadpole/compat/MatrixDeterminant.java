// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the determinant of each matrix. */
public class MatrixDeterminant extends DynamicCustomOp {
  /** Gives a new array. */
  public MatrixDeterminant(INDArray x) {
    super("matrix_determinant", new INDArray[0], null);
    addInputArgument(x);
  }
}
