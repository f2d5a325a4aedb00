// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling2DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes the largest element, the mean or the p-norm of each window, as the configuration's type
 * says.
 */
public class Pooling2DOp extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public Pooling2DOp(INDArray x, @Nullable INDArray z, Pooling2DConfig config) {
    super(Formulas.pooling(config), new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(Formulas.window(config));
  }

  /** Writes to the {@code outputs}, if they are given. */
  public Pooling2DOp(INDArray[] inputs, INDArray @Nullable [] outputs, Pooling2DConfig config) {
    super(Formulas.pooling(config), inputs, outputs);
    addIArgument(Formulas.window(config));
  }
}
