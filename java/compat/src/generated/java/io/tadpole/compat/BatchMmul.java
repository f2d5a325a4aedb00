// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/**
 * Computes the product of each matrix in the first half of {@code operands} with the one at its
 * place in the second, times its element of {@code alpha}. {@code beta} and {@code sizes} play no
 * part.
 */
public class BatchMmul extends DynamicCustomOp {
  /** Gives a new array. */
  public BatchMmul(INDArray[] lefts, INDArray[] rights, boolean transposeX, boolean transposeY) {
    super("batched_gemm", new INDArray[0], null);
    addInputArgument(Nd4j.scalar(1));
    addInputArgument(Nd4j.scalar(0));
    addInputArgument(joined(lefts, rights));
    addIArgument(transposeX ? 1 : 0);
    addIArgument(transposeY ? 1 : 0);
  }
}
