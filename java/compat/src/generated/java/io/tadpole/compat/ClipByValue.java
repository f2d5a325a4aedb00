// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the elements limited to {@code low} and {@code high}. NaN stays. */
public class ClipByValue extends DynamicCustomOp {
  /** Gives a new array. */
  public ClipByValue(INDArray x, double low, double high) {
    super("clipbyvalue", new INDArray[0], null);
    addInputArgument(x);
    addTArgument(low);
    addTArgument(high);
  }

  /** Gives a new array. */
  public ClipByValue(INDArray x, INDArray least, INDArray most) {
    super("clipbyvalue", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
  }
}
