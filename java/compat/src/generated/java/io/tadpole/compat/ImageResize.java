// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.ImageResizeMethod;

/** Computes {@code Nd4j.image().imageResize(x, size, keepsProportions, antialias, method)}. */
public class ImageResize extends DynamicCustomOp {
  /** Gives a new array. */
  public ImageResize(
      INDArray x,
      INDArray size,
      boolean keepsProportions,
      boolean antialias,
      ImageResizeMethod method) {
    super("image_resize", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(size);
    addIArgument(method.ordinal());
    addBArgument(keepsProportions);
    addBArgument(antialias);
  }
}
