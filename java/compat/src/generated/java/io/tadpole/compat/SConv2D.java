// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv2DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes a depthwise convolution and then one of single pixels, plus a bias if there is a fourth
 * operand.
 */
public class SConv2D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public SConv2D(INDArray[] inputs, INDArray @Nullable [] outputs, Conv2DConfig config) {
    super("sconv2d", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public SConv2D(INDArray x, INDArray weights, INDArray pointWeights, Conv2DConfig config) {
    super("sconv2d", new INDArray[0], null);
    addInputArgument(present(x, weights, pointWeights));
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public SConv2D(
      INDArray x,
      INDArray weights,
      INDArray pointWeights,
      @Nullable INDArray bias,
      Conv2DConfig config) {
    super("sconv2d", new INDArray[0], null);
    addInputArgument(present(x, weights, pointWeights, bias));
    addIArgument(config.toArguments());
  }
}
