// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().yuvToRgb(x)}. */
public class YuvToRgb extends DynamicCustomOp {
  /** Gives a new array. */
  public YuvToRgb(INDArray x) {
    super("yuv_to_rgb", new INDArray[0], null);
    addInputArgument(x);
  }
}
