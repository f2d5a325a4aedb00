// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the lower Cholesky factor of each symmetric, positive definite matrix. Its gradient is
 * symmetric.
 */
public class Cholesky extends DynamicCustomOp {
  /** Gives a new array. */
  public Cholesky(INDArray x) {
    super("cholesky", new INDArray[0], null);
    addInputArgument(x);
  }
}
