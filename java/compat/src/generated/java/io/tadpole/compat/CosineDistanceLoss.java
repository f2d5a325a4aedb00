// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.LossReduce;
import org.jspecify.annotations.Nullable;

/**
 * Computes one minus the dot product along {@code dimension}, weighted and combined by {@code
 * reduce}. The vectors must have the length 1.
 */
public class CosineDistanceLoss extends DynamicCustomOp {
  /** Gives a new array. */
  public CosineDistanceLoss(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray factors,
      LossReduce reduce,
      int dimension) {
    super("cosine_distance_loss", new INDArray[0], null);
    addInputArgument(predictions);
    addInputArgument(Formulas.orOne(factors, predictions));
    addInputArgument(labels);
    addIArgument(reduce.ordinal());
    addIArgument(dimension);
  }
}
