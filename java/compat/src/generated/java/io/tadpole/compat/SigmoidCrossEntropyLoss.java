// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes the cross-entropies between probabilities and the sigmoid of {@code logits}, weighted
 * and combined by {@code reduce}. The labels move towards a half by the fraction {@code smoothing}.
 */
public class SigmoidCrossEntropyLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public SigmoidCrossEntropyLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      double smoothing) {
    super("sigm_cross_entropy_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addTArgument(smoothing);
  }
}
