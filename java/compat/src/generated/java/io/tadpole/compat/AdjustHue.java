// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.image().adjustHue(x, amount)}. */
public class AdjustHue extends DynamicCustomOp {
  /** Gives a new array. */
  public AdjustHue(INDArray x, double amount) {
    super("adjust_hue", new INDArray[0], null);
    addInputArgument(x);
    addTArgument(amount);
  }

  /** Writes to {@code z}. */
  public AdjustHue(INDArray x, double amount, @Nullable INDArray z) {
    super("adjust_hue", new INDArray[0], present(z));
    addInputArgument(x);
    addTArgument(amount);
  }
}
