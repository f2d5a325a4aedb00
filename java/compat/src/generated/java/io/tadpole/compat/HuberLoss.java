// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes huber's loss, weighted and combined by {@code reduce}. It is half the squared difference
 * up to {@code delta}, and linear beyond.
 */
public class HuberLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public HuberLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      double delta) {
    super("huber_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addTArgument(delta);
  }
}
