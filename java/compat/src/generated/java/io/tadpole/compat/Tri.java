// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Computes a matrix with ones on and below diagonal number {@code diagonal}, and zeros above it.
 */
public class Tri extends DynamicCustomOp {
  /** Gives a new array. {@code dataType} is {@code DataType.FLOAT}. */
  public Tri(int rows, int columns, int diagonal) {
    super("tri", new INDArray[0], null);
    addIArgument(rows);
    addIArgument(columns);
    addIArgument(diagonal);
  }

  /** Gives a new array. */
  public Tri(DataType dataType, int rows, int columns, int diagonal) {
    super("tri", new INDArray[0], null);
    addIArgument(rows);
    addIArgument(columns);
    addIArgument(diagonal);
    addDArgument(dataType);
  }
}
