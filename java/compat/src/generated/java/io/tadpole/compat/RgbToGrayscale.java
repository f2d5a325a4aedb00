// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().rgbToGrayscale(x)}. */
public class RgbToGrayscale extends DynamicCustomOp {
  /** Gives a new array. */
  public RgbToGrayscale(INDArray x) {
    super("rgb_to_grs", new INDArray[0], null);
    addInputArgument(x);
  }
}
