// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv2DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the convolution of images with weights, plus a bias if there is a third operand. */
public class Conv2D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public Conv2D(INDArray[] inputs, INDArray @Nullable [] outputs, Conv2DConfig config) {
    super("conv2d", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public Conv2D(INDArray x, INDArray weights, @Nullable INDArray bias, Conv2DConfig config) {
    super("conv2d", new INDArray[0], null);
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public Conv2D(
      INDArray x,
      INDArray weights,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      Conv2DConfig config) {
    super("conv2d", new INDArray[0], present(z));
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }
}
