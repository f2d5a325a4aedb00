// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.DeConv2DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes the transposed convolution of images with weights, plus a bias if there is a third
 * operand.
 */
public class DeConv2D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public DeConv2D(INDArray[] inputs, INDArray @Nullable [] outputs, DeConv2DConfig config) {
    super("deconv2d", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public DeConv2D(INDArray x, INDArray weights, @Nullable INDArray bias, DeConv2DConfig config) {
    super("deconv2d", new INDArray[0], null);
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public DeConv2D(
      INDArray x,
      INDArray weights,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      DeConv2DConfig config) {
    super("deconv2d", new INDArray[0], present(z));
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }
}
