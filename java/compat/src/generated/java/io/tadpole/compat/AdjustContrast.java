// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes images with each channel {@code factor} times as far from its mean. */
public class AdjustContrast extends DynamicCustomOp {
  /** Gives a new array. */
  public AdjustContrast(INDArray x, double factor) {
    super("adjust_contrast", new INDArray[0], null);
    addInputArgument(x);
    addTArgument(factor);
  }

  /** Writes to {@code z}. */
  public AdjustContrast(INDArray x, double factor, @Nullable INDArray z) {
    super("adjust_contrast", new INDArray[0], present(z));
    addInputArgument(x);
    addTArgument(factor);
  }
}
