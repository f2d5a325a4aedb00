// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/** Computes the values as {@code dataType}. Only a cast to a floating-point type has a gradient. */
public class Cast extends DynamicCustomOp {
  /** Gives a new array. */
  public Cast(INDArray x, DataType dataType) {
    super("cast", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dataType.toInt());
  }
}
