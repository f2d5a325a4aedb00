// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes exponential numbers. */
public class RandomExponential extends DynamicCustomOp {
  /** Writes to {@code z}. {@code dataType} is {@code DataType.FLOAT}. */
  public RandomExponential(INDArray shape, @Nullable INDArray z, double rate) {
    super("random_exponential", new INDArray[0], present(z));
    addInputArgument(shape);
    addTArgument(rate);
  }

  /** Gives a new array. */
  public RandomExponential(double rate, DataType dataType, long... sizes) {
    super("random_exponential", new INDArray[0], null);
    addInputArgument(Nd4j.createFromArray(sizes));
    addTArgument(rate);
    addDArgument(dataType);
  }
}
