// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes each sequence's connectionist temporal classification loss. {@code labels} is {@code
 * [batch, longest]} and {@code logits} is {@code [batch, time, classes]}, where class 0 is the
 * blank. A sequence whose time is too short for its labels gives infinity.
 */
public class CtcLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public CtcLoss(INDArray labels, INDArray logits, INDArray labelLengths, INDArray logitLengths) {
    super("ctc_loss", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(logits);
    addInputArgument(labelLengths);
    addInputArgument(logitLengths);
    addIArgument(0);
  }
}
