// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes {@code boxes} cut from the images that {@code owners} number, and resized linearly to
 * {@code size}.
 */
public class CropAndResize extends DynamicCustomOp {
  /** Gives a new array. */
  public CropAndResize(INDArray x, INDArray boxes, INDArray owners, INDArray size, double outside) {
    super("crop_and_resize", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(boxes);
    addInputArgument(owners);
    addInputArgument(size);
    addIArgument(false ? 1 : 0);
    addTArgument(outside);
  }
}
