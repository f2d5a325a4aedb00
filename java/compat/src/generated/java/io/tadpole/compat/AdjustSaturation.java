// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.image().adjustSaturation(x, amount)}. */
public class AdjustSaturation extends DynamicCustomOp {
  /** Gives a new array. */
  public AdjustSaturation(INDArray x, double amount) {
    super("adjust_saturation", new INDArray[0], null);
    addInputArgument(x);
    addTArgument(amount);
  }

  /** Writes to {@code z}. */
  public AdjustSaturation(INDArray x, double amount, @Nullable INDArray z) {
    super("adjust_saturation", new INDArray[0], present(z));
    addInputArgument(x);
    addTArgument(amount);
  }
}
