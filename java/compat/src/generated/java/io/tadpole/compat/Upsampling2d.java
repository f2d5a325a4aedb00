// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes images with each pixel repeated. */
public class Upsampling2d extends DynamicCustomOp {
  /** Gives a new array. */
  public Upsampling2d(INDArray x, int scale) {
    super("upsampling2d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(scale);
    addIArgument(scale);
    addIArgument(1);
  }

  /** Gives a new array. */
  public Upsampling2d(INDArray x, int scaleH, int scaleW, boolean nchw) {
    super("upsampling2d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(scaleH);
    addIArgument(scaleW);
    addIArgument(nchw ? 1 : 0);
  }
}
