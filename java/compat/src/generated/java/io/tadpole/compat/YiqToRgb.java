// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().yiqToRgb(x)}. */
public class YiqToRgb extends DynamicCustomOp {
  /** Gives a new array. */
  public YiqToRgb(INDArray x) {
    super("yiq_to_rgb", new INDArray[0], null);
    addInputArgument(x);
  }
}
