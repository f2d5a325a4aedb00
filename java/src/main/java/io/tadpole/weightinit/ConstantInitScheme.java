package io.tadpole.weightinit;

import io.tadpole.Nd4j;

/** One value everywhere. */
public final class ConstantInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public ConstantInitScheme(char order, double value) {
    super(order, (type, shape) -> Nd4j.valueArrayOf(shape, value, type));
  }
}
