// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.NumpyCalls;
import io.tadpole.internal.call.UnaryOp;

/**
 * Functions of each element, with broadcasting. Call these through {@code Np}; this class only
 * groups them.
 */
public abstract sealed class NpUniversal permits NpElements {
  NpUniversal() {}

  /** Returns a new array of the square root, for each element. */
  public static INDArray sqrt(INDArray x) {
    return NumpyCalls.unary("sqrt", UnaryOp.SQRT, x);
  }
}
