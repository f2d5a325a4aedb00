// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes images resized linearly to {@code size}, which is a height and a width. */
public class ResizeBilinear extends DynamicCustomOp {
  /** Gives a new array. */
  public ResizeBilinear(
      INDArray x, int height, int width, boolean alignCorners, boolean halfPixelCenters) {
    super("resize_bilinear", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(new int[] {height, width});
    addBArgument(alignCorners);
    addBArgument(halfPixelCenters);
  }

  /** Writes to {@code z}. */
  public ResizeBilinear(
      INDArray x,
      @Nullable INDArray z,
      int height,
      int width,
      boolean alignCorners,
      boolean halfPixelCenters) {
    super("resize_bilinear", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(new int[] {height, width});
    addBArgument(alignCorners);
    addBArgument(halfPixelCenters);
  }
}
