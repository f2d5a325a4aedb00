// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes a pixel for each patch of NHWC images. It takes the window's sizes, the strides, the
 * rates and the same mode.
 */
public class ExtractImagePatches extends DynamicCustomOp {
  /** Gives a new array. */
  public ExtractImagePatches(INDArray x, int[] sizes, int[] strides, int[] rates, boolean same) {
    super("extract_image_patches", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(ArrayUtil.combine(sizes, strides, rates, new int[] {same ? 1 : 0}));
  }

  /** Gives a new array. */
  public ExtractImagePatches(
      INDArray x, int kH, int kW, int sH, int sW, int rH, int rW, boolean same) {
    super("extract_image_patches", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(new int[] {kH, kW, sH, sW, rH, rW, same ? 1 : 0});
  }
}
