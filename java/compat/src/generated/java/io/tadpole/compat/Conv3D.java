// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv3DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the convolution of volumes with weights, plus a bias if there is a third operand. */
public class Conv3D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public Conv3D(INDArray[] inputs, INDArray @Nullable [] outputs, Conv3DConfig config) {
    super("conv3dnew", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public Conv3D(INDArray x, INDArray weights, @Nullable INDArray bias, Conv3DConfig config) {
    super("conv3dnew", new INDArray[0], null);
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public Conv3D(
      INDArray x,
      INDArray weights,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      Conv3DConfig config) {
    super("conv3dnew", new INDArray[0], present(z));
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public Conv3D(INDArray x, INDArray weights, Conv3DConfig config) {
    super("conv3dnew", new INDArray[0], null);
    addInputArgument(present(x, weights));
    addIArgument(config.toArguments());
  }
}
