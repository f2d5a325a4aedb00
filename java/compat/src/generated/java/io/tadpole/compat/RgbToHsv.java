// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().rgbToHsv(x)}. */
public class RgbToHsv extends DynamicCustomOp {
  /** Gives a new array. */
  public RgbToHsv(INDArray x) {
    super("rgb_to_hsv", new INDArray[0], null);
    addInputArgument(x);
  }
}
