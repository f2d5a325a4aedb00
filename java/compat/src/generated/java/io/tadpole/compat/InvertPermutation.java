// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the permutation that undoes the vector {@code x}. */
public class InvertPermutation extends DynamicCustomOp {
  /** Gives a new array. */
  public InvertPermutation(INDArray x) {
    super("invert_permutation", new INDArray[0], null);
    addInputArgument(x);
  }
}
