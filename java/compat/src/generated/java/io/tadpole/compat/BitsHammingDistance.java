// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the LONG number of bits in which the integers {@code x} and {@code y} differ, at rank 0.
 */
public class BitsHammingDistance extends DynamicCustomOp {
  /** Gives a new array. */
  public BitsHammingDistance(INDArray x, INDArray y) {
    super("bits_hamming_distance", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }
}
