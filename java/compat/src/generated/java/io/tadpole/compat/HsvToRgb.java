// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().hsvToRgb(x)}. */
public class HsvToRgb extends DynamicCustomOp {
  /** Gives a new array. */
  public HsvToRgb(INDArray x) {
    super("hsv_to_rgb", new INDArray[0], null);
    addInputArgument(x);
  }
}
