// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes images resized to {@code size}, which is a height and a width. Each pixel is the mean of
 * the area that it covers.
 */
public class ResizeArea extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public ResizeArea(INDArray x, @Nullable INDArray z, int height, int width, boolean alignCorners) {
    super("resize_area", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(new int[] {height, width});
    addBArgument(alignCorners);
  }
}
