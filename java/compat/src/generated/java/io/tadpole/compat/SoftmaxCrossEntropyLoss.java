// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes a column of cross-entropies between rows of probabilities and the softmax of {@code
 * logits}, weighted and combined by {@code reduce}. The labels move towards uniform by the fraction
 * {@code smoothing}.
 */
public class SoftmaxCrossEntropyLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public SoftmaxCrossEntropyLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      double smoothing) {
    super("softmax_cross_entropy_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addTArgument(smoothing);
  }
}
