// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Pooling2DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code gradient} taken back through a pooling by the largest element, or by the mean if
 * the configuration's type says so.
 */
public class Pooling2DDerivative extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public Pooling2DDerivative(
      INDArray x, INDArray gradient, @Nullable INDArray z, Pooling2DConfig config) {
    super(Formulas.pooling(config) + "_bp", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gradient);
    addIArgument(config.toArguments());
  }
}
