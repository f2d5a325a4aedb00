// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes each of the vectors {@code inputs}, repeated over a grid that has an axis for each. If
 * it is {@code cartesian}, the first two axes are exchanged.
 */
public class MeshGrid extends DynamicCustomOp {
  /** Gives a new array. */
  public MeshGrid(INDArray[] inputs, boolean cartesian) {
    super("meshgrid", inputs, null);
    addIArgument(cartesian ? 1 : 0);
  }
}
