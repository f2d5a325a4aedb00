// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/** Computes ones of {@code dataType} in the shape of {@code x}. */
public class OnesAs extends DynamicCustomOp {
  /** Gives a new array. {@code dataType} is {@code x.dataType()}. */
  public OnesAs(INDArray x) {
    super("ones_as", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Gives a new array. */
  public OnesAs(INDArray x, DataType dataType) {
    super("ones_as", new INDArray[0], null);
    addInputArgument(x);
    addDArgument(dataType);
  }
}
