// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes volumes with each pixel repeated. */
public class Upsampling3d extends DynamicCustomOp {
  /** Gives a new array. */
  public Upsampling3d(INDArray x, boolean ncdhw, int scaleD, int scaleH, int scaleW) {
    super("upsampling3d", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(scaleD);
    addIArgument(scaleH);
    addIArgument(scaleW);
    addIArgument(ncdhw ? 1 : 0);
  }
}
