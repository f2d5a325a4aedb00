// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the solution of {@code matrix x = rhs}, or with {@code adjoint} that for the matrix's
 * transpose.
 */
public class LinearSolve extends DynamicCustomOp {
  /** Gives a new array. {@code adjoint} is {@code false}. */
  public LinearSolve(INDArray matrix, INDArray rhs) {
    super("solve", new INDArray[0], null);
    addInputArgument(matrix);
    addInputArgument(rhs);
  }

  /** Gives a new array. */
  public LinearSolve(INDArray matrix, INDArray rhs, boolean adjoint) {
    super("solve", new INDArray[0], null);
    addInputArgument(matrix);
    addInputArgument(rhs);
    addBArgument(adjoint);
  }
}
