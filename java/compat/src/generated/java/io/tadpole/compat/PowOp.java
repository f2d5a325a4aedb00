// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code x} to the power {@code exponent}, for each element. */
public class PowOp extends DynamicCustomOp {
  /** Gives a new array. */
  public PowOp(INDArray x, INDArray exponent) {
    super("Pow", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(exponent);
  }
}
