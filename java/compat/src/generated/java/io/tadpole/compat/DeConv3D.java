// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.DeConv3DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes the transposed convolution of volumes with weights, plus a bias if there is a third
 * operand.
 */
public class DeConv3D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public DeConv3D(INDArray[] inputs, INDArray @Nullable [] outputs, DeConv3DConfig config) {
    super("deconv3d", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public DeConv3D(INDArray x, INDArray weights, @Nullable INDArray bias, DeConv3DConfig config) {
    super("deconv3d", new INDArray[0], null);
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public DeConv3D(
      INDArray x,
      INDArray weights,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      DeConv3DConfig config) {
    super("deconv3d", new INDArray[0], present(z));
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }
}
