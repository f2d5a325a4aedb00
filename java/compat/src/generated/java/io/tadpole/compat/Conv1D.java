// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv1DConfig;
import org.jspecify.annotations.Nullable;

/** Computes the convolution of signals with weights, plus a bias if there is a third operand. */
public class Conv1D extends DynamicCustomOp {
  /** Writes to the {@code outputs}, if they are given. */
  public Conv1D(INDArray[] inputs, INDArray @Nullable [] outputs, Conv1DConfig config) {
    super("conv1d", inputs, outputs);
    addIArgument(config.toArguments());
  }

  /** Gives a new array. */
  public Conv1D(INDArray x, INDArray weights, @Nullable INDArray bias, Conv1DConfig config) {
    super("conv1d", new INDArray[0], null);
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }

  /** Writes to {@code z}. */
  public Conv1D(
      INDArray x,
      INDArray weights,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      Conv1DConfig config) {
    super("conv1d", new INDArray[0], present(z));
    addInputArgument(present(x, weights, bias));
    addIArgument(config.toArguments());
  }
}
