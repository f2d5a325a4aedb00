// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().rgbToYuv(x)}. */
public class RgbToYuv extends DynamicCustomOp {
  /** Gives a new array. */
  public RgbToYuv(INDArray x) {
    super("rgb_to_yuv", new INDArray[0], null);
    addInputArgument(x);
  }
}
