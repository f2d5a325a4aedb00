// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes each example's squared differences between pairs of errors, weighted and combined by
 * {@code reduce}. As in ND4J, a pair counts in both orders, so this is twice their mean.
 */
public class MeanPairwiseSquaredErrorLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public MeanPairwiseSquaredErrorLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray factors, LossReduce reduce) {
    super("mean_pairwssqerr_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
  }
}
