// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes a cross-entropy for each row of {@code logits}, whose label is a class's number. */
public class SparseSoftmaxCrossEntropyLossWithLogits extends DynamicCustomOp {
  /** Gives a new array. */
  public SparseSoftmaxCrossEntropyLossWithLogits(INDArray logits, INDArray labels) {
    super("sparse_softmax_cross_entropy_loss_with_logits", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(logits);
  }
}
