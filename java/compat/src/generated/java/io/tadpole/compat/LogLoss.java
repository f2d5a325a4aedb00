// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes the binary cross-entropies of predicted probabilities, weighted and combined by {@code
 * reduce}. {@code epsilon} is added inside each logarithm.
 */
public class LogLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public LogLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      double epsilon) {
    super("log_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addTArgument(epsilon);
  }
}
