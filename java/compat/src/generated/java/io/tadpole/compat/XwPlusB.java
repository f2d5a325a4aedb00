// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.nn().linear(x, weights, bias)}. */
public class XwPlusB extends DynamicCustomOp {
  /** Gives a new array. */
  public XwPlusB(INDArray x, INDArray weights, INDArray bias) {
    super("xw_plus_b", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(weights);
    addInputArgument(bias);
  }

  /** Writes to {@code z}. */
  public XwPlusB(INDArray[] inputs, @Nullable INDArray z) {
    super("xw_plus_b", inputs, present(z));
  }
}
