// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the matrices of {@code x} with only {@code below} diagonals under the main one and
 * {@code above} over it. A negative count keeps all. There is one result.
 */
public class MatrixBandPart extends DynamicCustomOp {
  /** Gives a new array. */
  public MatrixBandPart(INDArray x, int below, int above) {
    super("matrix_band_part", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(below);
    addIArgument(above);
  }
}
