// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes {@code Nd4j.image().resizeBiCubic(x, size, alignCorners, halfPixelCenters)}. */
public class ResizeBicubic extends DynamicCustomOp {
  /** Gives a new array. */
  public ResizeBicubic(INDArray x, INDArray size, boolean alignCorners, boolean halfPixelCenters) {
    super("resize_bicubic", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(size);
    addBArgument(alignCorners);
    addBArgument(halfPixelCenters);
  }
}
