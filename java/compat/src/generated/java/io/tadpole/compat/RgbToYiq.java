// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().rgbToYiq(x)}. */
public class RgbToYiq extends DynamicCustomOp {
  /** Gives a new array. */
  public RgbToYiq(INDArray x) {
    super("rgb_to_yiq", new INDArray[0], null);
    addInputArgument(x);
  }
}
