// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes uniform numbers from {@code low} up to {@code high}. */
public class DistributionUniform extends DynamicCustomOp {
  /** Writes to {@code z}. {@code dataType} is {@code DataType.FLOAT}. */
  public DistributionUniform(INDArray shape, @Nullable INDArray z, double low, double high) {
    super("randomuniform", new INDArray[0], present(z));
    addInputArgument(shape);
    addTArgument(low);
    addTArgument(high);
  }

  /** Writes to {@code z}. */
  public DistributionUniform(
      INDArray shape, @Nullable INDArray z, double low, double high, DataType dataType) {
    super("randomuniform", new INDArray[0], present(z));
    addInputArgument(shape);
    addIArgument(dataType.toInt());
    addTArgument(low);
    addTArgument(high);
  }
}
