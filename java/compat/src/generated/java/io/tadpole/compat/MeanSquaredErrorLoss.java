// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/** Computes the squared differences, weighted and combined by {@code reduce}. */
public class MeanSquaredErrorLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public MeanSquaredErrorLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray factors, LossReduce reduce) {
    super("mean_sqerr_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
  }
}
