// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes ones with the probability {@code p}, and otherwise zeros. */
public class RandomBernoulli extends DynamicCustomOp {
  /** Writes to {@code z}. {@code dataType} is {@code DataType.FLOAT}. */
  public RandomBernoulli(INDArray shape, @Nullable INDArray z, double p) {
    super("random_bernoulli", new INDArray[0], present(z));
    addInputArgument(shape);
    addTArgument(p);
  }
}
