// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.nn().biasAdd(x, bias, channelsFirst)}. */
public class BiasAdd extends DynamicCustomOp {
  /** Gives a new array. */
  public BiasAdd(INDArray x, INDArray bias, boolean channelsFirst) {
    super("biasadd", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(bias);
    addBArgument(channelsFirst);
  }

  /** Writes to {@code z}. */
  public BiasAdd(INDArray x, INDArray bias, @Nullable INDArray z, boolean channelsFirst) {
    super("biasadd", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(bias);
    addBArgument(channelsFirst);
  }
}
