// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes the Poisson loss of counts and predicted logarithms, weighted and combined by {@code
 * reduce}. With {@code full} it includes Stirling's approximation of the logarithm of the count's
 * factorial.
 */
public class LogPoissonLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public LogPoissonLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      boolean full) {
    super("log_poisson_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addIArgument(full ? 1 : 0);
  }
}
