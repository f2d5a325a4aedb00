// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code value} in the shape that {@code shape} holds. The value may be a second input,
 * which then gives the type.
 */
public class Fill extends DynamicCustomOp {
  /** Gives a new array. */
  public Fill(INDArray shape, DataType dataType, double value) {
    super("fill", new INDArray[0], null);
    addInputArgument(shape);
    addTArgument(value);
    addDArgument(dataType);
  }

  /** Writes to {@code z}. {@code dataType} is {@code Nd4j.defaultFloatingPointType()}. */
  public Fill(INDArray shape, @Nullable INDArray z, double value) {
    super("fill", new INDArray[0], present(z));
    addInputArgument(shape);
    addTArgument(value);
  }

  /**
   * Writes to {@code z}. {@code value} is {@code 0}. {@code dataType} is {@code
   * Nd4j.defaultFloatingPointType()}.
   */
  public Fill(INDArray shape, @Nullable INDArray filler, @Nullable INDArray z) {
    super("fill", new INDArray[0], present(z));
    addInputArgument(shape);
    addInputArgument(present(filler));
  }
}
