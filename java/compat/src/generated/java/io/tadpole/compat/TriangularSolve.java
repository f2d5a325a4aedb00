// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the solution of {@code matrix x = rhs} for the {@code lower} or the upper triangle, or
 * with {@code adjoint} for its transpose.
 */
public class TriangularSolve extends DynamicCustomOp {
  /** Gives a new array. */
  public TriangularSolve(INDArray matrix, INDArray rhs, boolean lower, boolean adjoint) {
    super("triangular_solve", new INDArray[0], null);
    addInputArgument(matrix);
    addInputArgument(rhs);
    addBArgument(lower);
    addBArgument(adjoint);
  }
}
