// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes {@code x} with the first {@code lengths[i]} steps of each example {@code i} backwards.
 * Steps lie along {@code seqDim}, and examples along {@code batchDim}.
 */
public class ReverseSequence extends DynamicCustomOp {
  /** Gives a new array. {@code batchDim} is {@code 0}. */
  public ReverseSequence(INDArray x, INDArray lengths) {
    super("reverse_sequence", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(lengths);
    addIArgument(1);
  }

  /** Gives a new array. */
  public ReverseSequence(INDArray x, INDArray lengths, int seqDim, int batchDim) {
    super("reverse_sequence", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(lengths);
    addIArgument(seqDim);
    addIArgument(batchDim);
  }
}
