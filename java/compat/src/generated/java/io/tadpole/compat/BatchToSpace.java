// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * Computes the images that {@code space_to_batch} took apart, cropped by the rows of {@code
 * widths}.
 */
public class BatchToSpace extends DynamicCustomOp {
  /** Gives a new array. */
  public BatchToSpace(INDArray x, int[] blocks, int[] rows, int... columns) {
    super("batch_to_space", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(Nd4j.createFromArray(new int[][] {rows, columns}));
    addIArgument(Formulas.side(blocks));
  }
}
