// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes the hinge loss {@code max(0, 1 - (2 * labels - 1) * predictions)}, weighted and combined
 * by {@code reduce}. Labels are 0 or 1.
 */
public class HingeLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public HingeLoss(
      INDArray labels, INDArray predictions, @Nullable INDArray factors, LossReduce reduce) {
    super("hinge_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
  }
}
