// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/** Computes the absolute differences, weighted and combined by {@code reduce}. */
public class AbsoluteDifferenceLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public AbsoluteDifferenceLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray factors, LossReduce reduce) {
    super("absolute_difference_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
  }
}
