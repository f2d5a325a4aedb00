// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the matrices of {@code x} with {@code diagonal} in place of their own. */
public class MatrixSetDiag extends DynamicCustomOp {
  /** Gives a new array. */
  public MatrixSetDiag(INDArray x, INDArray diagonal) {
    super("matrix_set_diag", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(diagonal);
  }
}
