// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * Computes images whose blocks of {@code side} by {@code side} pixels are dealt out to the batch,
 * after padding by the rows of {@code widths}.
 */
public class SpaceToBatch extends DynamicCustomOp {
  /** Gives a new array. */
  public SpaceToBatch(INDArray x, int[] blocks, int[] rows, int... columns) {
    super("space_to_batch", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(Nd4j.createFromArray(new int[][] {rows, columns}));
    addIArgument(Formulas.side(blocks));
  }
}
