// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code x} with {@code updates} combined into its slices at {@code indices}. */
public class ScatterMax extends DynamicCustomOp {
  /** Gives a new array. */
  public ScatterMax(INDArray x, INDArray indices, INDArray updates) {
    super("scatter_max", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(indices);
    addInputArgument(updates);
  }
}
