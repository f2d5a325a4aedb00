// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the numbers of the best boxes that do not overlap a better one by too much. */
public class NonMaxSuppression extends DynamicCustomOp {
  /** Gives a new array. */
  public NonMaxSuppression(
      INDArray boxes, INDArray scores, int most, double overlap, double leastScore) {
    super("non_max_suppression", new INDArray[0], null);
    addInputArgument(boxes);
    addInputArgument(scores);
    addIArgument(most);
    addTArgument(overlap);
    addTArgument(leastScore);
  }
}
