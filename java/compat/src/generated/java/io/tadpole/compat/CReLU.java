// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code relu(x)} and {@code relu(-x)}, joined along the last axis. */
public class CReLU extends DynamicCustomOp {
  /** Gives a new array. */
  public CReLU(INDArray x) {
    super("crelu", new INDArray[0], null);
    addInputArgument(x);
  }
}
